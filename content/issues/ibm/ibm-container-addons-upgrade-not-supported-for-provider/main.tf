terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.29.0"
    }
  }
}

variable "cluster_id" {
  type = string
}

resource "ibm_container_addons" "main" {
  cluster = var.cluster_id

  addons {
    name    = "vpc-block-csi-driver"
    version = "2.0.3" # then "3.0.0"
  }
}
