source: hashicorp/helm
name: Helm
typePrefix: helm
repository: https://github.com/hashicorp/terraform-provider-helm
