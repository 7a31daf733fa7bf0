terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.39.1"
    }
  }
}

variable "public_key" {
  type = string
}

resource "ibm_is_ssh_key" "deploy" {
  name       = "deploy"
  public_key = "${var.public_key}\n"
}
