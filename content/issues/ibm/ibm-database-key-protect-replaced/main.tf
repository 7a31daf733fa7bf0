terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.72.1"
    }
  }
}

resource "ibm_database" "orders" {
  name              = "orders"
  service           = "databases-for-postgresql"
  plan              = "standard"
  location          = "eu-de"
  service_endpoints = "private"
}
