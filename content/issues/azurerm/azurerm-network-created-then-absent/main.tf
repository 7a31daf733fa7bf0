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

variable "route_table_id" {
  type = string
}

resource "azurerm_subnet" "private" {
  count                = 5
  name                 = "private-${count.index}"
  resource_group_name  = "rg-example"
  virtual_network_name = "vnet-example"
  address_prefixes     = ["10.0.${count.index}.0/24"]
}

resource "azurerm_subnet_route_table_association" "private" {
  count          = 5
  subnet_id      = azurerm_subnet.private[count.index].id
  route_table_id = var.route_table_id
}
