terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.46.0"
    }
  }
}

variable "role_arn" {
  type = string
}

variable "subnet_ids" {
  type = list(string)
}

resource "aws_eks_cluster" "platform" {
  name     = "platform"
  role_arn = var.role_arn

  vpc_config {
    subnet_ids = var.subnet_ids
  }

  # access_config {
  #   authentication_mode = "API_AND_CONFIG_MAP"
  # }
}
