terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.76.0"
    }
  }
}

resource "ibm_iam_trusted_profile" "deployer" {
  name = "deployer"
}
