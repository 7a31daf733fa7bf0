terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.57.0"
    }
  }
}

data "aws_iam_policy" "managed" {
  for_each = toset(["ReadOnlyAccess", "SecurityAudit", "AmazonS3ReadOnlyAccess", "AmazonEC2ReadOnlyAccess"])
  arn      = "arn:aws:iam::aws:policy/${each.key}"
}
