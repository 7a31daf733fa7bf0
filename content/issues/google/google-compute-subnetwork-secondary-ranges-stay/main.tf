terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "7.33.0"
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

resource "google_compute_subnetwork" "nodes" {
  name          = "nodes"
  network       = "example"
  ip_cidr_range = "10.0.0.0/24"

  # Delete this block in the second step.
  secondary_ip_range {
    range_name    = "pods"
    ip_cidr_range = "10.4.0.0/16"
  }
}
