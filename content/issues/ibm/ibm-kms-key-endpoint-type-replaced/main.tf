terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.53.0"
    }
  }
}

variable "key_protect_guid" {
  type = string
}

resource "ibm_kms_key" "root" {
  instance_id   = var.key_protect_guid
  key_name      = "storage-root"
  standard_key  = false
  endpoint_type = "public"
}
