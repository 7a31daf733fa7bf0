terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.72.0-beta0"
    }
  }
}

variable "image_id" {
  type = string
}

variable "vpc_id" {
  type = string
}

variable "subnet_id" {
  type = string
}

resource "ibm_is_instance" "app" {
  name    = "app"
  image   = var.image_id
  profile = "bx2-2x8"
  vpc     = var.vpc_id
  zone    = "eu-de-1"

  primary_network_interface {
    subnet = var.subnet_id
  }
}
