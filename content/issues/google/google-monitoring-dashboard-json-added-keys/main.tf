terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "4.85.0"
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

resource "google_monitoring_dashboard" "load" {
  dashboard_json = jsonencode({
    displayName = "Load"
    gridLayout = {
      widgets = [{
        title = "CPU"
        xyChart = {
          dataSets = [{
            plotType = "LINE"
            timeSeriesQuery = {
              timeSeriesFilter = { filter = "metric.type=\"compute.googleapis.com/instance/cpu/utilization\"" }
            }
          }]
        }
      }]
    }
  })
}
