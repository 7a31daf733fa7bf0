terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.32.0"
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

resource "ibm_is_instance" "jump" {
  name      = "jump"
  image     = var.image_id
  profile   = "cx2-2x4"
  vpc       = var.vpc_id
  zone      = "eu-de-1"
  keys      = [var.ssh_key_id]
  user_data = "# first" # then anything else

  primary_network_interface {
    subnet = var.subnet_id
  }
}

resource "ibm_is_floating_ip" "jump" {
  name   = "jump"
  target = ibm_is_instance.jump.primary_network_interface[0].id
}
