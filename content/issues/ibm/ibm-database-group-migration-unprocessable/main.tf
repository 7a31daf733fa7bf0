terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.44.2"
    }
  }
}

resource "ibm_database" "orders" {
  name     = "orders"
  service  = "databases-for-postgresql"
  plan     = "standard"
  location = "eu-de"

  # At first: members_memory_allocation_mb = 4096
  group {
    group_id = "member"

    memory {
      allocation_mb = 2048
    }
  }
}
