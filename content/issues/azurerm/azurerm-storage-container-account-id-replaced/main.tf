terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "4.19.0"
    }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_storage_account" "main" {
  name                     = "stexample01"
  location                 = "westeurope"
  resource_group_name      = "rg-example"
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_storage_container" "media" {
  name                 = "media"
  storage_account_name = azurerm_storage_account.main.name
  # then: storage_account_id = azurerm_storage_account.main.id
}
