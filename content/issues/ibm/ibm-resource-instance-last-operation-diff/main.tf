terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

resource "ibm_resource_instance" "service" {
  name     = "billing"
  service  = "appid"
  plan     = "graduated-tier"
  location = "eu-de"
}
