terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.2.4"
    }
  }
}

variable "cis_crn" {
  type = string
}

variable "domain_id" {
  type = string
}

resource "ibm_cis_dns_record" "www" {
  cis_id    = var.cis_crn
  domain_id = var.domain_id
  type      = "A"
  name      = "www"
  content   = "203.0.113.10" # then another address
}
