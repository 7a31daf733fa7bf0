terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.21.0"
    }
  }
}

variable "cluster_id" {
  type = string
}

resource "ibm_container_addons" "main" {
  cluster = var.cluster_id

  addons {
    name    = "istio"
    version = "1.7" # then "1.8"
  }
}
