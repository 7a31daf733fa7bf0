terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.58.0"
    }
  }
}

variable "storage_instance_crn" {
  type = string
}

data "ibm_cos_bucket" "archive" {
  bucket_name          = "invoice-archive"
  resource_instance_id = var.storage_instance_crn
  bucket_type          = "region_location"
  bucket_region        = "eu-de"
}
