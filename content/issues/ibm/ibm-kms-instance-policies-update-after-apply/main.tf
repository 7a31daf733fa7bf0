terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.65.0"
    }
  }
}

variable "key_protect_guid" {
  type = string
}

resource "ibm_kms_instance_policies" "main" {
  instance_id = var.key_protect_guid

  key_create_import_access {
    enabled = false
  }
}
