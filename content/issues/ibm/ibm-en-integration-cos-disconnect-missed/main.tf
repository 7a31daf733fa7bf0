terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "notifications_guid" {
  type = string
}

variable "storage_endpoint" {
  type = string
}

variable "storage_instance_crn" {
  type = string
}

resource "ibm_en_integration_cos" "failed_events" {
  instance_guid = var.notifications_guid
  type          = "collect_failed_events"

  metadata {
    endpoint    = var.storage_endpoint
    crn         = var.storage_instance_crn
    bucket_name = "failed-events"
  }
}
