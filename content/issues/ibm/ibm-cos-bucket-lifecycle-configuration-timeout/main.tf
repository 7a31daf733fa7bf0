terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.83.0"
    }
  }
}

variable "bucket_crn" {
  type = string
}

resource "ibm_cos_bucket_lifecycle_configuration" "archive" {
  bucket_crn      = var.bucket_crn
  bucket_location = "eu-de"

  lifecycle_rule {
    rule_id = "drop-old"
    status  = "enable"

    filter {
      prefix = "logs/"
    }

    expiration {
      days = 90
    }
  }
}
