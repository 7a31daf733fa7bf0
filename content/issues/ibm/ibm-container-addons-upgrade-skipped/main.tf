terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.38.2"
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
    version = "1.10" # then "1.11", while the target is 1.12
  }
}
