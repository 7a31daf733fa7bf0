terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "5.62.0"
    }
  }
}

resource "aws_ecs_task_definition" "api" {
  family = "api"
  container_definitions = jsonencode([{
    name        = "api"
    image       = "api:1.4"
    memory      = 256
    healthCheck = { command = ["CMD", "/app/ready"] }
  }])
}
