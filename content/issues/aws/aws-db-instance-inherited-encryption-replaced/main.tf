terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.46.0"
    }
  }
}

variable "encrypted_source" {
  type = string
}

resource "aws_db_instance" "replica" {
  identifier          = "orders-replica"
  replicate_source_db = var.encrypted_source
  instance_class      = "db.t4g.small"
  skip_final_snapshot = true
}
