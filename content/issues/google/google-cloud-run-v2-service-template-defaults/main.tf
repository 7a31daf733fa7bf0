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

variable "image" {
  type = string
}

resource "google_cloud_run_v2_service" "web" {
  name                = "web"
  location            = "europe-west1"
  deletion_protection = false

  template {
    scaling {
      min_instance_count = 0
    }

    containers {
      image = var.image

      resources {
        limits = { memory = "1Gi" }
      }
    }
  }
}
