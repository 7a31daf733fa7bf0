terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.76.3" # then 1.77.1
    }
  }
}

variable "storage_instance_crn" {
  type = string
}

resource "ibm_atracker_target" "audit" {
  name        = "audit-events"
  target_type = "cloud_object_storage"

  cos_endpoint {
    bucket                     = "audit-events"
    endpoint                   = "s3.private.eu-de.cloud-object-storage.appdomain.cloud"
    target_crn                 = var.storage_instance_crn
    service_to_service_enabled = true
  }
}
