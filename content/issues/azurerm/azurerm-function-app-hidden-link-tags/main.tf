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

variable "service_plan_id" {
  type = string
}

variable "insights_connection_string" {
  type      = string
  sensitive = true
}

resource "azurerm_linux_function_app" "orders" {
  name                          = "func-orders-example"
  location                      = "westeurope"
  resource_group_name           = "rg-example"
  service_plan_id               = var.service_plan_id
  storage_account_name          = "stexample01"
  storage_uses_managed_identity = true
  tags                          = { team = "orders" }

  identity {
    type = "SystemAssigned"
  }

  site_config {
    application_insights_connection_string = var.insights_connection_string
  }
}
