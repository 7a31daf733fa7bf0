source: hashicorp/azurerm
name: Azure
typePrefix: azurerm
repository: https://github.com/hashicorp/terraform-provider-azurerm
