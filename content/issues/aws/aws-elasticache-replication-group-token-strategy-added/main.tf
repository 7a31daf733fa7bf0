terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "5.26.0" # then 5.27.0
    }
  }
}

variable "token" {
  type      = string
  sensitive = true
}

resource "aws_elasticache_replication_group" "sessions" {
  replication_group_id       = "sessions"
  description                = "Session store"
  node_type                  = "cache.t4g.micro"
  transit_encryption_enabled = true
  auth_token                 = var.token
}
