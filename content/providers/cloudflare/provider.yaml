source: cloudflare/cloudflare
name: Cloudflare
typePrefix: cloudflare
repository: https://github.com/cloudflare/terraform-provider-cloudflare
