source: hashicorp/aws
name: AWS
typePrefix: aws
repository: https://github.com/hashicorp/terraform-provider-aws
