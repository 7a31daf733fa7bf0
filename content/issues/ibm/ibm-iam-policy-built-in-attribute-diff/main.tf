terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "service_iam_id" {
  type = string
}

resource "ibm_iam_service_policy" "writer" {
  iam_id = var.service_iam_id
  roles  = ["Writer"]

  resources {
    service       = "cloud-object-storage"
    resource_type = "bucket"
    attributes = {
      "resource" = "invoice-archive"
    }
  }
}
