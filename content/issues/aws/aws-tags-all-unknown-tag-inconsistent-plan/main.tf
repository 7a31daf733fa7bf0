terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "4.67.0"
    }
  }
}

provider "aws" {
  default_tags {
    tags = { Team = "payments" }
  }
}

resource "terraform_data" "build" {}

resource "aws_sns_topic" "receipts" {
  name = "receipts"
  tags = { Build = terraform_data.build.id }
}
