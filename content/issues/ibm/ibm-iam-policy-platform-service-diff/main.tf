terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "access_group_id" {
  type = string
}

resource "ibm_iam_access_group_policy" "ops" {
  access_group_id = var.access_group_id
  roles           = ["Viewer"]

  resources {
    service_type = "platform_service"
  }
}
