terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "event_streams_crn" {
  type = string
}

resource "ibm_event_streams_topic" "orders" {
  resource_instance_id = var.event_streams_crn
  name                 = "orders"
  partitions           = 1
}
