terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "4.50.0"
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

resource "terraform_data" "release" {}

resource "google_storage_bucket" "assets" {
  name     = "example-project-assets"
  location = "EU"

  labels = {
    release = terraform_data.release.id
  }
}
