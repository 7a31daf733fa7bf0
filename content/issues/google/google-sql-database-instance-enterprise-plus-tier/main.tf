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

resource "google_sql_database_instance" "dev" {
  name             = "dev"
  database_version = "POSTGRES_16"

  settings {
    tier = "db-g1-small"
  }
}
