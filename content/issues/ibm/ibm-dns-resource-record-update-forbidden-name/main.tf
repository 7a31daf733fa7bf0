terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.4.0"
    }
  }
}

variable "dns_instance_guid" {
  type = string
}

variable "zone_id" {
  type = string
}

resource "ibm_dns_resource_record" "reverse" {
  instance_id = var.dns_instance_guid
  zone_id     = var.zone_id
  type        = "PTR"
  name        = "10.243.0.7"
  rdata       = "app.example.test"
  ttl         = 900 # then 300
}
