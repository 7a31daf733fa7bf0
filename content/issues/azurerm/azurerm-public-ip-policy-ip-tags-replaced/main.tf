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

resource "azurerm_public_ip" "edge" {
  name                = "pip-edge"
  location            = "westeurope"
  resource_group_name = "rg-example"
  allocation_method   = "Static"
}
