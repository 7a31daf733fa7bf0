terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.62.0"
    }
  }
}

variable "key_protect_guid" {
  type = string
}

resource "ibm_kms_instance_policies" "keys" {
  instance_id = var.key_protect_guid

  metrics {
    enabled = true
  }
}

output "policies" {
  value = ibm_kms_instance_policies.keys
}
