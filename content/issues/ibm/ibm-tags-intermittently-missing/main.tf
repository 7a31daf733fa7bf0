terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

resource "ibm_cis" "edge" {
  name     = "edge"
  plan     = "standard-next"
  location = "global"
  tags     = ["env:production", "team:billing"]
}
