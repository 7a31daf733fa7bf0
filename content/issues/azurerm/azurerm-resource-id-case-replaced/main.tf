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

variable "hub_network_id" {
  description = "The id of a virtual network in the resource group RG-Hub."
  type        = string
}

resource "azurerm_virtual_network_peering" "to_hub" {
  name                      = "to-hub"
  resource_group_name       = "rg-spoke"
  virtual_network_name      = "vnet-spoke"
  remote_virtual_network_id = var.hub_network_id
}
