terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "3.42.0"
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

resource "azurerm_mysql_flexible_server" "main" {
  name                   = "mysql-example"
  location               = "westeurope"
  resource_group_name    = "rg-example"
  sku_name               = "B_Standard_B1ms"
  administrator_login    = "operator"
  administrator_password = var.password
}
