terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.30.0"
    }
  }
}

resource "ibm_iam_authorization_policy" "storage_to_keys" {
  source_service_name = "databases-for-postgresql"
  target_service_name = "kms"
  roles               = ["Reader", "AuthorizationDelegator"]
}
