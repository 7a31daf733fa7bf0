source: hashicorp/random
name: Random
typePrefix: random
repository: https://github.com/hashicorp/terraform-provider-random
