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

variable "service_plan_id" {
  type = string
}

resource "azurerm_windows_web_app" "shop" {
  name                = "app-shop-example"
  location            = "westeurope"
  resource_group_name = "rg-example"
  service_plan_id     = var.service_plan_id

  site_config {
    # Delete this block in the second step.
    ip_restriction {
      name       = "office"
      ip_address = "203.0.113.0/24"
    }
  }
}
