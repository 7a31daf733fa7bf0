terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "7.8.0" # then 7.9.0
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

resource "google_compute_instance" "render" {
  name         = "render"
  zone         = "europe-west1-b"
  machine_type = "g2-standard-4" # comes with one GPU

  guest_accelerator {
    type  = "nvidia-l4"
    count = 0
  }

  scheduling {
    on_host_maintenance = "TERMINATE"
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
