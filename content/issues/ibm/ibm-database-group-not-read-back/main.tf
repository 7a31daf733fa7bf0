terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

resource "ibm_database" "orders" {
  name              = "orders"
  service           = "databases-for-postgresql"
  plan              = "standard"
  location          = "eu-de"
  service_endpoints = "private"

  # Add this block after the first apply.
  group {
    group_id = "member"

    memory {
      allocation_mb = 4096
    }
  }
}
