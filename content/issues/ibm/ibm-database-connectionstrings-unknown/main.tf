terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.68.0"
    }
  }
}

resource "ibm_database" "orders" {
  name     = "orders"
  service  = "databases-for-postgresql"
  plan     = "standard"
  location = "eu-de"
}
