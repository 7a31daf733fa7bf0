source: ibm-cloud/ibm
name: IBM Cloud
typePrefix: ibm
repository: https://github.com/IBM-Cloud/terraform-provider-ibm
