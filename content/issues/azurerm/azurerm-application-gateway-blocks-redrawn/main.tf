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

variable "subnet_id" {
  type = string
}

variable "public_ip_id" {
  type = string
}

locals {
  ports = [8080] # then [8080, 8081]
}

resource "azurerm_application_gateway" "edge" {
  name                = "agw-example"
  location            = "westeurope"
  resource_group_name = "rg-example"

  sku {
    name     = "Standard_v2"
    tier     = "Standard_v2"
    capacity = 1
  }

  gateway_ip_configuration {
    name      = "gateway"
    subnet_id = var.subnet_id
  }

  frontend_ip_configuration {
    name                 = "public"
    public_ip_address_id = var.public_ip_id
  }

  backend_address_pool {
    name = "web"
  }

  backend_http_settings {
    name                  = "web"
    cookie_based_affinity = "Disabled"
    port                  = 80
    protocol              = "Http"
  }

  dynamic "frontend_port" {
    for_each = local.ports
    content {
      name = "port-${frontend_port.value}"
      port = frontend_port.value
    }
  }

  dynamic "http_listener" {
    for_each = local.ports
    content {
      name                           = "listener-${http_listener.value}"
      frontend_ip_configuration_name = "public"
      frontend_port_name             = "port-${http_listener.value}"
      protocol                       = "Http"
    }
  }

  dynamic "request_routing_rule" {
    for_each = local.ports
    content {
      name                       = "rule-${request_routing_rule.value}"
      priority                   = request_routing_rule.value
      rule_type                  = "Basic"
      http_listener_name         = "listener-${request_routing_rule.value}"
      backend_address_pool_name  = "web"
      backend_http_settings_name = "web"
    }
  }
}
