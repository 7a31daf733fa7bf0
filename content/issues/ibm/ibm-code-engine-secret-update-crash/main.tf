terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.68.1"
    }
  }
}

variable "project_id" {
  type = string
}

resource "ibm_code_engine_secret" "settings" {
  project_id = var.project_id
  name       = "settings"
  format     = "generic"
  data = {
    API_TOKEN = "first" # then "second"
  }
}
