terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.37.1"
    }
  }
}

resource "ibm_iam_custom_role" "rotator" {
  name         = "KeyRotator"
  display_name = "Key rotator"
  description  = "Rotates keys" # then edit
  service      = "kms"
  actions      = ["kms.secrets.rotate"]
}
