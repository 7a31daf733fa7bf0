terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "4.74.0"
    }
  }
}

provider "azurerm" {
  features {}
}

variable "cluster_id" {
  description = "An AKS cluster's id, spelt with resourceGroups."
  type        = string
}

variable "group_object_id" {
  type = string
}

resource "azurerm_role_assignment" "readers" {
  scope                = var.cluster_id
  role_definition_name = "Reader"
  principal_id         = var.group_object_id
}
