terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.46.0"
    }
  }
}

variable "ami_with_data_volume" {
  type = string
}

resource "aws_instance" "archive" {
  ami           = var.ami_with_data_volume
  instance_type = "t3.micro"

  ebs_block_device {
    device_name = "/dev/sdf"
    volume_size = 20
  }
}
