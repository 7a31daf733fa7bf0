terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.80.0"
    }
  }
}

variable "project_id" {
  type = string
}

data "ibm_code_engine_secret" "registry" {
  project_id = var.project_id
  name       = "ce-auto-icr-private-eu-de"
}
