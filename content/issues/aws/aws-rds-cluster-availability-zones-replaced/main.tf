terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.46.0"
    }
  }
}

resource "aws_rds_cluster" "orders" {
  cluster_identifier          = "orders"
  engine                      = "aurora-postgresql"
  availability_zones          = ["eu-west-1a", "eu-west-1b"]
  master_username             = "orders"
  manage_master_user_password = true
  skip_final_snapshot         = true
}
