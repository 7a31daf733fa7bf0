terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "5.99.1"
    }
  }
}

variable "role_arn" {
  type = string
}

variable "package" {
  type    = string
  default = "report.zip"
}

resource "aws_lambda_function" "report" {
  function_name    = "report"
  role             = var.role_arn
  filename         = var.package
  source_code_hash = filebase64sha256(var.package)
  handler          = "report.handle"
  runtime          = "python3.12"
}
