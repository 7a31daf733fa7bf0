terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "5.100.0" # then 6.14.0
    }
  }
}

variable "bucket" {
  type = string
}

resource "aws_s3_object" "banner" {
  bucket  = var.bucket
  key     = "banner.txt"
  content = "first"
}
