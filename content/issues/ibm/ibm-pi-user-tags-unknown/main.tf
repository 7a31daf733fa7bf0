terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.72.2"
    }
  }
}

variable "workspace_guid" {
  type = string
}

variable "stock_image_id" {
  type = string
}

resource "ibm_pi_image" "base" {
  pi_cloud_instance_id = var.workspace_guid
  pi_image_id          = var.stock_image_id
  pi_image_name        = "base"
}
