terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.4.0"
    }
  }
}

resource "terraform_data" "approval" {
  input = { ApprovedBy = "change-board" }
}

provider "aws" {
  default_tags {
    tags = merge({ Team = "payments" }, terraform_data.approval.output)
  }
}

resource "aws_sns_topic" "receipts" {
  name = "receipts"
}
