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

variable "password" {
  type      = string
  sensitive = true
}

resource "azurerm_postgresql_flexible_server" "main" {
  name                   = "psql-example"
  location               = "westeurope"
  resource_group_name    = "rg-example"
  version                = "16"
  sku_name               = "B_Standard_B1ms"
  administrator_login    = "operator"
  administrator_password = var.password
}
