source: hashicorp/google
name: Google Cloud
typePrefix: google
repository: https://github.com/hashicorp/terraform-provider-google
