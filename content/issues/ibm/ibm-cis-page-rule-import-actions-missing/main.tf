terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.26.2"
    }
  }
}

variable "cis_crn" {
  type = string
}

variable "domain_id" {
  type = string
}

resource "ibm_cis_page_rule" "assets" {
  cis_id    = var.cis_crn
  domain_id = var.domain_id

  targets {
    target = "url"

    constraint {
      operator = "matches"
      value    = "example.test/assets/*"
    }
  }

  actions {
    id    = "browser_cache_ttl"
    value = "3600"
  }
}
