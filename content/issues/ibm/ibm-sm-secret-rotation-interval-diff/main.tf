terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.51.0"
    }
  }
}

variable "secrets_manager_guid" {
  type = string
}

variable "password" {
  type = string
}

resource "ibm_sm_username_password_secret" "database" {
  instance_id = var.secrets_manager_guid
  region      = "eu-de"
  name        = "database"
  username    = "app"
  password    = var.password

  rotation {
    auto_rotate = false
    interval    = 3
    unit        = "month"
  }
}
