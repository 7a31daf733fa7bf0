terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "4.27.0"
    }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_application_insights" "web" {
  name                = "appi-example"
  location            = "westeurope"
  resource_group_name = "rg-example"
  application_type    = "web"
}
