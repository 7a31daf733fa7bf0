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

variable "aws_key_id" {
  type = string
}

variable "aws_secret" {
  type = string
}

resource "ibm_hpcs_keystore" "aws" {
  instance_id           = var.hpcs_guid
  region                = "us-east"
  uko_vault             = var.vault_id
  name                  = "aws-keys"
  type                  = "aws_kms"
  groups                = ["production"]
  aws_region            = "eu_central_1"
  aws_access_key_id     = var.aws_key_id
  aws_secret_access_key = var.aws_secret

  vault {
    id = var.vault_id
  }
}
