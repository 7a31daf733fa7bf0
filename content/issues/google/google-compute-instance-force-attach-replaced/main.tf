terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "6.36.0"
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

variable "disk_id" {
  type = string
}

resource "google_compute_instance" "app" {
  name         = "app"
  zone         = "europe-west1-b"
  machine_type = "e2-small"

  # Add this block in the second step.
  attached_disk {
    source = var.disk_id
  }

  boot_disk {
    initialize_params {
      image = "debian-cloud/debian-12"
    }
  }

  network_interface {
    network = "default"
  }
}
