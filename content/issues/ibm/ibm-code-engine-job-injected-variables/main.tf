terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.58.0"
    }
  }
}

variable "project_id" {
  type = string
}

variable "image" {
  type = string
}

resource "ibm_code_engine_job" "nightly" {
  project_id      = var.project_id
  name            = "nightly"
  image_reference = var.image
}
