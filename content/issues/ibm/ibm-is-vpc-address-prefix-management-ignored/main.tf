terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.30.2"
    }
  }
}

resource "ibm_is_vpc" "main" {
  name                      = "main"
  address_prefix_management = "auto" # then "manual"
}
