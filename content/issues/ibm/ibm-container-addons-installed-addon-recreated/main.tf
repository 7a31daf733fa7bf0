terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "cluster_id" {
  type = string
}

resource "ibm_container_addons" "main" {
  cluster = var.cluster_id

  addons {
    name = "openshift-data-foundation"
  }
}
