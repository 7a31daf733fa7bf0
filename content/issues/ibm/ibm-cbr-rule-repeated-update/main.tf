terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.47.1"
    }
  }
}

variable "zone_id" {
  type = string
}

variable "account_id" {
  type = string
}

resource "ibm_cbr_rule" "registry" {
  enforcement_mode = "report"

  contexts {
    attributes {
      name  = "networkZoneId"
      value = var.zone_id
    }
  }

  resources {
    attributes {
      name  = "accountId"
      value = var.account_id
    }

    attributes {
      name  = "serviceName"
      value = "container-registry"
    }
  }
}
