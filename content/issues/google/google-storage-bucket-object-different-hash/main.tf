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

locals {
  release = "1" # then "2"
}

resource "terraform_data" "write" {
  triggers_replace = local.release

  provisioner "local-exec" {
    command = "echo ${local.release} > release.txt"
  }
}

resource "google_storage_bucket_object" "release" {
  bucket     = "example-project-assets"
  name       = "release.txt"
  source     = "release.txt"
  metadata   = { release = local.release }
  depends_on = [terraform_data.write]
}
