terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.69.0"
    }
  }
}

resource "ibm_resource_instance" "service" {
  name     = "billing"
  service  = "cloud-object-storage"
  plan     = "standard"
  location = "global"
}
