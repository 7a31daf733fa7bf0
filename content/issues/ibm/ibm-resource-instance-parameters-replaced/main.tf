terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.12.0"
    }
  }
}

resource "ibm_resource_instance" "service" {
  name     = "billing"
  service  = "messagehub"
  plan     = "enterprise-3nodes-2tb"
  location = "eu-de"
  parameters = {
    throughput = "150" # then "300"
  }
}
