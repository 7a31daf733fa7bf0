terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.27.0"
    }
  }
}

variable "skip_lookups" {
  default = false # true for the second run
}

provider "aws" {
  skip_credentials_validation = var.skip_lookups
  skip_requesting_account_id  = var.skip_lookups
}

resource "aws_vpc" "main" {
  cidr_block = "10.20.0.0/16"
}
