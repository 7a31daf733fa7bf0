terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.82.0"
    }
  }
}

variable "cluster_id" {
  type = string
}

data "ibm_container_cluster_config" "main" {
  cluster_name_id = var.cluster_id
}
