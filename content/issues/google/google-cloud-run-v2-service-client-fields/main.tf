terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "7.45.0"
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

variable "image" {
  type = string
}

resource "google_cloud_run_v2_service" "web" {
  name                = "web"
  location            = "europe-west1"
  deletion_protection = false

  template {
    containers {
      image = var.image
    }
  }
}
