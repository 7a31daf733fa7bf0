terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.62.0"
    }
  }
}

variable "notifications_guid" {
  type = string
}

variable "integration_id" {
  type = string
}

variable "hpcs_endpoint" {
  type = string
}

variable "hpcs_crn" {
  type = string
}

variable "root_key_id" {
  type = string
}

resource "ibm_en_integration" "keys" {
  instance_guid  = var.notifications_guid
  integration_id = var.integration_id
  type           = "hs-crypto"

  metadata {
    endpoint    = var.hpcs_endpoint
    crn         = var.hpcs_crn
    root_key_id = var.root_key_id
  }
}
