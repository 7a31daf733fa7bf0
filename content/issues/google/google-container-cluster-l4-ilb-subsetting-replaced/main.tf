terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "7.7.0"
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

variable "dual_stack_subnetwork" {
  type = string
}

resource "google_container_cluster" "main" {
  name                = "main"
  location            = "europe-west1-b"
  initial_node_count  = 1
  network             = "example"
  subnetwork          = var.dual_stack_subnetwork
  datapath_provider   = "ADVANCED_DATAPATH"
  deletion_protection = false

  ip_allocation_policy {
    stack_type = "IPV4_IPV6"
  }
}
