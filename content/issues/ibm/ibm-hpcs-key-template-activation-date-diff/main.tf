terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "hpcs_guid" {
  type = string
}

variable "vault_id" {
  type = string
}

resource "ibm_hpcs_key_template" "aes" {
  instance_id = var.hpcs_guid
  region      = "us-east"
  uko_vault   = var.vault_id
  name        = "aes-keys"

  vault {
    id = var.vault_id
  }

  key {
    size            = "256"
    algorithm       = "aes"
    activation_date = "2030-01-01"
    expiration_date = "P1Y"
    state           = "active"
  }

  keystores {
    group = "production"
    type  = "aws_kms"
  }
}
