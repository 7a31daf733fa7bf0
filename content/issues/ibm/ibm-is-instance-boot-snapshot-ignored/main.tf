terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.42.0"
    }
  }
}

variable "vpc_id" {
  type = string
}

variable "ssh_key_id" {
  type = string
}

variable "snapshot_id" {
  type = string
}

variable "subnet_id" {
  type = string
}

resource "ibm_is_instance" "app" {
  name    = "app"
  profile = "bx2-2x8"
  vpc     = var.vpc_id
  zone    = "eu-de-1"
  keys    = [var.ssh_key_id]

  boot_volume {
    snapshot = var.snapshot_id # then another
  }

  primary_network_interface {
    subnet = var.subnet_id
  }
}
