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

variable "vpc_id" {
  type = string
}

variable "subnet_id" {
  type = string
}

resource "ibm_container_vpc_worker_pool" "batch" {
  cluster          = var.cluster_id
  worker_pool_name = "batch"
  flavor           = "bx2.4x16"
  vpc_id           = var.vpc_id
  worker_count     = 1

  zones {
    name      = "eu-de-1"
    subnet_id = var.subnet_id
  }

  taints {
    key    = "dedicated"
    value  = "batch"
    effect = "NoSchedule"
  }
}
