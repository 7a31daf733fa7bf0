terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.46.0"
    }
  }
}

resource "terraform_data" "token" {}

resource "aws_secretsmanager_secret" "token" {
  name_prefix = "token-"
}

resource "aws_secretsmanager_secret_version" "token" {
  secret_id     = aws_secretsmanager_secret.token.id
  secret_string = terraform_data.token.id
}
