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
  zone                   = "1"
  sku_name               = "GP_Standard_D2s_v3"
  administrator_login    = "operator"
  administrator_password = var.password
  storage_mb             = 32768
  auto_grow_enabled      = true
}
