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

variable "key_id" {
  description = "A Key Vault key that the account's identity may use."
  type        = string
}

resource "azurerm_storage_account" "main" {
  name                     = "stexample01"
  location                 = "westeurope"
  resource_group_name      = "rg-example"
  account_tier             = "Standard"
  account_replication_type = "LRS"

  identity {
    type = "SystemAssigned"
  }
}

resource "azurerm_storage_account_customer_managed_key" "main" {
  storage_account_id = azurerm_storage_account.main.id
  key_vault_key_id   = var.key_id
}
