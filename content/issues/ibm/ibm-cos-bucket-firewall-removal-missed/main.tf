terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.44.0"
    }
  }
}

variable "storage_instance_crn" {
  type = string
}

resource "ibm_cos_bucket" "archive" {
  bucket_name          = "invoice-archive"
  resource_instance_id = var.storage_instance_crn
  region_location      = "eu-de"
  storage_class        = "standard"
  allowed_ip           = ["192.0.2.0/24"]
}
