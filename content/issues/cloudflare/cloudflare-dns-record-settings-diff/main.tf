terraform {
  required_providers {
    cloudflare = {
      source  = "cloudflare/cloudflare"
      version = "5.8.2"
    }
  }
}

variable "zone_id" {
  type = string
}

resource "cloudflare_dns_record" "docs" {
  zone_id = var.zone_id
  name    = "docs.example.com"
  type    = "CNAME"
  content = "pages.example.net"
  ttl     = 300
  proxied = false

  settings = {
    flatten_cname = false
  }
}
