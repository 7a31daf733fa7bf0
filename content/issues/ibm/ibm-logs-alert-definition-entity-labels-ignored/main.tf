terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.85.0"
    }
  }
}

variable "logs_guid" {
  type = string
}

resource "ibm_logs_alert_definition" "errors" {
  instance_id = var.logs_guid
  region      = "eu-de"
  name        = "errors"
  type        = "logs_immediate_or_unspecified"
  entity_labels = {
    team = "billing"
  }

  logs_immediate {
    logs_filter {
      simple_filter {
        lucene_query = "level:error"
      }
    }
  }
}
