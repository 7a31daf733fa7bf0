terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.68.0"
    }
  }
}

resource "ibm_resource_instance" "service" {
  name     = "billing"
  service  = "messagehub"
  plan     = "enterprise-3nodes-2tb"
  location = "eu-de"
  parameters = {
    "service-endpoints" = "public-and-private" # then "private"
  }
}
