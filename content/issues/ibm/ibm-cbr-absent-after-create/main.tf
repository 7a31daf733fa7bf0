terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.69.2"
    }
  }
}

variable "account_id" {
  type = string
}

resource "ibm_cbr_zone" "office" {
  name       = "office"
  account_id = var.account_id

  addresses {
    type  = "subnet"
    value = "192.0.2.0/24"
  }
}
