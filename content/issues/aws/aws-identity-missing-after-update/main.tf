terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "5.100.0" # then 6.14.0
    }
  }
}

resource "aws_s3_bucket" "site" {
  bucket_prefix = "site-"
}

resource "aws_s3_object" "banner" {
  bucket  = aws_s3_bucket.site.id
  key     = "banner.txt"
  content = "first"
}
