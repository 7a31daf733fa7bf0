terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.54.0"
    }
  }
}

variable "network_load_balancer_id" {
  type = string
}

variable "pool_id" {
  type = string
}

variable "instance_id" {
  type = string
}

resource "ibm_is_lb_pool_member" "web" {
  lb        = var.network_load_balancer_id
  pool      = var.pool_id
  port      = 443
  target_id = var.instance_id
}
