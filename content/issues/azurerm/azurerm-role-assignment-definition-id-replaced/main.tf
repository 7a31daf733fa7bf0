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

variable "resource_group_id" {
  type = string
}

variable "group_object_id" {
  type = string
}

data "azurerm_role_definition" "reader" {
  name = "Reader"
}

resource "azurerm_role_assignment" "readers" {
  scope              = var.resource_group_id
  role_definition_id = data.azurerm_role_definition.reader.id
  principal_id       = var.group_object_id
}
