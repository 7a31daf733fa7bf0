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

resource "azurerm_subnet" "apps" {
  name                 = "apps"
  resource_group_name  = "rg-example"
  virtual_network_name = "vnet-example"
  address_prefixes     = ["10.0.1.0/24"]

  delegation {
    name = "web"

    service_delegation {
      name = "Microsoft.Web/serverFarms"
    }
  }
}
