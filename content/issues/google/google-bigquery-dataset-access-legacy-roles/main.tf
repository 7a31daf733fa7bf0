terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "6.47.0"
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

resource "google_bigquery_dataset" "sales" {
  dataset_id = "sales"
  location   = "EU"

  access {
    role          = "roles/bigquery.dataOwner"
    special_group = "projectOwners"
  }
}
