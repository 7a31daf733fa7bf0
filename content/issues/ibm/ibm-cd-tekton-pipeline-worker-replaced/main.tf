terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.51.0"
    }
  }
}

variable "pipeline_tool_id" {
  type = string
}

resource "ibm_cd_tekton_pipeline" "build" {
  pipeline_id = var.pipeline_tool_id

  worker {
    id = "public" # then the id of a private worker
  }
}
