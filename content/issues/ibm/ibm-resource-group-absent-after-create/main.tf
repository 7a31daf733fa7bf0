terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.78.4"
    }
  }
}

resource "ibm_resource_group" "team" {
  count = 5
  name  = "team-${count.index}"
}
