terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.45.1"
    }
  }
}

variable "image_id" {
  type = string
}

variable "network_id" {
  type = string
}

variable "revision" {
  type    = number
  default = 1
}

resource "terraform_data" "upstream" {
  input = var.revision
}

data "ibm_resource_instance" "workspace" {
  name       = "power"
  depends_on = [terraform_data.upstream]
}

resource "ibm_pi_instance" "lpar" {
  pi_cloud_instance_id = data.ibm_resource_instance.workspace.guid
  pi_instance_name     = "lpar"
  pi_image_id          = var.image_id
  pi_key_pair_name     = "deploy"
  pi_sys_type          = "s922"
  pi_proc_type         = "shared"
  pi_processors        = 0.25
  pi_memory            = 2

  pi_network {
    network_id = var.network_id
  }
}
