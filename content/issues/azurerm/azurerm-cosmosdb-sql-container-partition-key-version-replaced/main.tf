terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "4.6.0"
    }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_cosmosdb_sql_container" "orders" {
  name                = "orders"
  resource_group_name = "rg-example"
  account_name        = "cosmos-example"
  database_name       = "shop"
  partition_key_paths = ["/customer"]
  # then: partition_key_version = 1
}
