terraform {
  required_providers {
    helm = {
      source  = "hashicorp/helm"
      version = "2.12.1"
    }
  }
}

variable "repository" {
  type = string
}

resource "helm_release" "shop" {
  name       = "shop"
  repository = var.repository
  chart      = "shop"
  version    = "1.x"
}
