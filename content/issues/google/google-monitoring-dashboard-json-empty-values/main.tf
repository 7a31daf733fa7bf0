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

resource "google_monitoring_dashboard" "notes" {
  dashboard_json = jsonencode({
    displayName = "Notes"
    mosaicLayout = {
      columns = 12
      tiles = [{
        xPos   = 0
        yPos   = 0
        width  = 6
        height = 4
        widget = { text = { content = "On call this week", format = "MARKDOWN" } }
      }]
    }
  })
}
