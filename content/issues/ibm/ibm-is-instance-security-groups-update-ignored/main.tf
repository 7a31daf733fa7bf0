terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.2.0"
    }
  }
}

variable "image_id" {
  type = string
}

variable "vpc_id" {
  type = string
}

variable "ssh_key_id" {
  type = string
}

variable "subnet_id" {
  type = string
}

variable "security_group_id" {
  type = string
}

resource "ibm_is_instance" "app" {
  name    = "app"
  image   = var.image_id
  profile = "bx2-2x8"
  vpc     = var.vpc_id
  zone    = "eu-de-1"
  keys    = [var.ssh_key_id]

  primary_network_interface {
    subnet          = var.subnet_id
    security_groups = [var.security_group_id] # then add another
  }
}
