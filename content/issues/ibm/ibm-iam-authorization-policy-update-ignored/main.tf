terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.75.2"
    }
  }
}

resource "ibm_iam_authorization_policy" "storage_to_keys" {
  source_service_name = "cloud-object-storage"
  target_service_name = "kms"
  roles               = ["Reader"] # then ["Reader", "Writer"]
}
