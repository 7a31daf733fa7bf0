terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.65.1"
    }
  }
}

variable "cis_crn" {
  type = string
}

variable "domain_id" {
  type = string
}

resource "ibm_cis_filter" "admin" {
  cis_id      = var.cis_crn
  domain_id   = var.domain_id
  expression  = "(http.request.uri.path eq \"/admin\")"
  description = "Requests for the admin page"
}
