terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.0.0"
    }
  }
}

variable "logs_guid" {
  type = string
}

resource "ibm_logs_view" "errors" {
  instance_id = var.logs_guid
  region      = "eu-de"
  name        = "errors"

  search_query {
    query = "level:error"
  }

  time_selection {
    quick_selection {
      caption = "Last hour"
      seconds = 3600
    }
  }
}
