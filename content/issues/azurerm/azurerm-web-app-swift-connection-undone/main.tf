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

variable "subnet_id" {
  type = string
}

resource "azurerm_linux_web_app" "web" {
  name                = "app-example"
  location            = "westeurope"
  resource_group_name = "rg-example"
  service_plan_id     = var.service_plan_id

  site_config {}
}

resource "azurerm_app_service_virtual_network_swift_connection" "web" {
  app_service_id = azurerm_linux_web_app.web.id
  subnet_id      = var.subnet_id
}
