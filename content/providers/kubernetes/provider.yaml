source: hashicorp/kubernetes
name: Kubernetes
typePrefix: kubernetes
repository: https://github.com/hashicorp/terraform-provider-kubernetes
