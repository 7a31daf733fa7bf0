terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.63.0"
    }
  }
}

variable "project_id" {
  type = string
}

resource "ibm_code_engine_app" "web" {
  project_id      = var.project_id
  name            = "web"
  image_reference = "icr.io/codeengine/helloworld"
}
