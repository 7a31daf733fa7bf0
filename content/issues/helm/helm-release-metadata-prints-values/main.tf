terraform {
  required_providers {
    helm = {
      source  = "hashicorp/helm"
      version = "3.1.2"
    }
  }
}

variable "password" {
  type      = string
  sensitive = true
}

resource "helm_release" "shop" {
  name   = "shop"
  chart  = "${path.module}/shop"
  values = [yamlencode({ replicaCount = 2, password = var.password })]
}
