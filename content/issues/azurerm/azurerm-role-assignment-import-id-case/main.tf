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

import {
  to = azurerm_role_assignment.readers
  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-example/providers/Microsoft.Authorization/RoleAssignments/11111111-1111-1111-1111-111111111111"
}

resource "azurerm_role_assignment" "readers" {
  scope                = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-example"
  role_definition_name = "Reader"
  principal_id         = "22222222-2222-2222-2222-222222222222"
}
