terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.35.0"
    }
  }
}

resource "ibm_schematics_workspace" "network" {
  name             = "network"
  location         = "us-east"
  resource_group   = "default"
  template_type    = "terraform_v0.13"
  template_git_url = "https://git.example.test/platform/network/tree/main/workspace"
}
