terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

resource "ibm_iam_service_id" "builder" {
  name = "builder"
}
