terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "4.64.0"
    }
  }
}

variable "bucket" {
  type = string
}

variable "reader_role_arns" {
  type = list(string)
}

resource "aws_s3_bucket_policy" "reports" {
  bucket = var.bucket
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "s3:GetObject"
      Resource  = "arn:aws:s3:::${var.bucket}/*"
      Principal = { AWS = var.reader_role_arns }
    }]
  })
}
