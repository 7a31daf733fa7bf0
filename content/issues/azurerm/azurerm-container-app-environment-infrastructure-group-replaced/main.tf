terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "4.67.0"
    }
  }
}

provider "azurerm" {
  features {}
}

variable "subnet_id" {
  type = string
}

resource "azurerm_container_app_environment" "main" {
  name                     = "cae-example"
  location                 = "westeurope"
  resource_group_name      = "rg-example"
  infrastructure_subnet_id = var.subnet_id

  workload_profile {
    name                  = "Consumption"
    workload_profile_type = "Consumption"
  }
}
