terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.59.1"
    }
  }
}

variable "workspace_id" {
  type = string
}

data "ibm_schematics_workspace" "network" {
  workspace_id = var.workspace_id
}
