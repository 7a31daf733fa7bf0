terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.31.0"
    }
  }
}

resource "ibm_is_vpc" "main" {
  name = "main"
}
