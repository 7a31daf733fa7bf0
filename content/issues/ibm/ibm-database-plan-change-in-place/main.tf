terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.36.0"
    }
  }
}

resource "ibm_database" "catalog" {
  name     = "catalog"
  service  = "databases-for-mongodb"
  plan     = "standard" # then "enterprise"
  location = "eu-de"
}
