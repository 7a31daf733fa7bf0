terraform {
  required_providers {
    cloudflare = {
      source  = "cloudflare/cloudflare"
      version = "5.4.0"
    }
  }
}

variable "account_id" {
  type = string
}

variable "tunnel_id" {
  type = string
}

import {
  to = cloudflare_zero_trust_tunnel_cloudflared.office
  id = "${var.account_id}/${var.tunnel_id}"
}

resource "cloudflare_zero_trust_tunnel_cloudflared" "office" {
  account_id = var.account_id
  name       = "office"
  config_src = "cloudflare"
}
