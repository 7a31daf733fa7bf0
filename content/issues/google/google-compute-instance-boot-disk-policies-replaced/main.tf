terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "6.2.0" # then 6.3.0
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

variable "schedule_name" {
  type = string
}

resource "google_compute_instance" "app" {
  name         = "app"
  zone         = "europe-west1-b"
  machine_type = "e2-small"

  boot_disk {
    initialize_params {
      image = "debian-cloud/debian-12"
    }
  }

  network_interface {
    network = "default"
  }
}

resource "google_compute_disk_resource_policy_attachment" "nightly" {
  name = var.schedule_name
  disk = google_compute_instance.app.name
  zone = "europe-west1-b"
}
