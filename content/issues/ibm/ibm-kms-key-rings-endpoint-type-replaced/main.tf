terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "key_protect_guid" {
  type = string
}

provider "ibm" {
  visibility = "private"
}

resource "ibm_kms_key_rings" "storage" {
  instance_id   = var.key_protect_guid
  key_ring_id   = "storage"
  endpoint_type = "public"
}
