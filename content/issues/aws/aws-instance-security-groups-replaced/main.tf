terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.46.0"
    }
  }
}

resource "aws_vpc" "main" {
  cidr_block = "10.20.0.0/16"
}

resource "aws_subnet" "a" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.20.1.0/24"
}

resource "aws_security_group" "app" {
  name   = "app"
  vpc_id = aws_vpc.main.id
}

data "aws_ami" "linux" {
  owners      = ["amazon"]
  name_regex  = "^al2023-ami-.*x86_64$"
  most_recent = true
}

resource "aws_instance" "worker" {
  ami             = data.aws_ami.linux.id
  instance_type   = "t3.micro"
  subnet_id       = aws_subnet.a.id
  security_groups = [aws_security_group.app.id]
}
