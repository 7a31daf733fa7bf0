terraform {
  required_providers {
    cloudflare = {
      source  = "cloudflare/cloudflare"
      version = "5.19.1"
    }
  }
}

variable "account_id" {
  type = string
}

variable "permission_group_ids" {
  type = list(string)
}

resource "cloudflare_account_token" "deploy" {
  account_id = var.account_id
  name       = "deploy"

  policies = [{
    effect            = "allow"
    permission_groups = [for id in var.permission_group_ids : { id = id }]
    resources         = jsonencode({ "com.cloudflare.api.account.${var.account_id}" = "*" })
  }]
}
