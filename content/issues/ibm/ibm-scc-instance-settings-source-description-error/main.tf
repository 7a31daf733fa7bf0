terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.71.2"
    }
  }
}

variable "scc_guid" {
  type = string
}

variable "notifications_crn" {
  type = string
}

variable "storage_instance_crn" {
  type = string
}

resource "ibm_scc_instance_settings" "main" {
  instance_id = var.scc_guid

  event_notifications {
    instance_crn = var.notifications_crn
  }

  object_storage {
    instance_crn = var.storage_instance_crn
    bucket       = "scan-results"
  }
}
