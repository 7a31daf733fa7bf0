terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.4.0"
    }
  }
}

variable "storage_instance_crn" {
  type = string
}

variable "root_key_crn" {
  type = string
}

resource "ibm_cos_bucket" "archive" {
  bucket_name          = "invoice-archive"
  resource_instance_id = var.storage_instance_crn
  region_location      = "eu-de"
  storage_class        = "standard"
  key_protect          = var.root_key_crn
}
