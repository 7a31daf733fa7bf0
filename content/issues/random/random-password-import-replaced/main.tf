terraform {
  required_providers {
    random = {
      source  = "hashicorp/random"
      version = "3.9.0"
    }
  }
}

import {
  to = random_password.database
  id = "notARealPassword"
}

resource "random_password" "database" {
  length  = 16
  special = false
}
