terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "4.74.0" # then 5.0.1
    }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_storage_container" "media" {
  name                 = "media"
  storage_account_name = "stexample01"
  # on 5.0.1: storage_account_id, naming the same account
}
