terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.66.0"
    }
  }
}

variable "service_iam_id" {
  type = string
}

resource "ibm_iam_service_api_key" "builder" {
  name           = "builder"
  iam_service_id = var.service_iam_id
  store_value    = false
}
