terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "6.48.0" # then 6.49.0
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

variable "token" {
  type      = string
  sensitive = true
}

resource "google_secret_manager_secret" "token" {
  secret_id = "api-token"

  replication {
    auto {}
  }
}

resource "google_secret_manager_secret_version" "token" {
  secret      = google_secret_manager_secret.token.id
  secret_data = var.token
}
