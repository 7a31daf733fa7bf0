terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "5.38.0"
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

resource "terraform_data" "release" {}

resource "google_cloudfunctions2_function" "hook" {
  name     = "hook"
  location = "europe-west1"

  build_config {
    runtime     = "python312"
    entry_point = "handle"

    source {
      storage_source {
        bucket = "example-project-assets"
        object = "hook.zip"
      }
    }
  }

  service_config {
    environment_variables = {
      RELEASE = terraform_data.release.id
    }
  }
}
