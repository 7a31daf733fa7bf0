terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.34.0"
    }
  }
}

resource "ibm_iam_account_settings" "main" {
  allowed_ip_addresses = "192.0.2.0/24" # then delete this line
}
