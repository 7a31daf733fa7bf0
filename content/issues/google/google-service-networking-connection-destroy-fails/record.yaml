format: 1
id: google-service-networking-connection-destroy-fails
title: Destroying a service networking connection fails because producer services are still using it
provider: hashicorp/google
resourceTypes: [google_service_networking_connection]
attributes: [deletion_policy]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  From 5.0.0, destroying a private services connection fails with "Producer services (e.g. CloudSQL, Cloud Memstore,
  etc.) are still using this connection", even though the database has just been deleted. The network cannot be
  destroyed either.
rootCause: >-
  Up to 4.x the provider only removed the network peering. 5.0.0 asks the service to delete the connection itself,
  which it refuses while the producer holds anything behind it. Cloud SQL keeps its resources for some time after
  an instance is deleted, so that the instance can be restored.
repro:
  steps:
    - Apply the configuration.
    - Destroy it.
  expected: Everything is destroyed.
  actual: The instance is deleted, and deleting the connection fails with error code 9.
  basis: reported
  validatedWith: 7.33.0
workarounds:
  - summary: Delete the peering yourself, then destroy again.
    risk: >-
      First make sure that nothing still uses the connection. The same error is right when something does, and
      removing the peering cuts it off.
    snippet: |
      gcloud compute networks peerings delete servicenetworking-googleapis-com --network '<network>'
    destructive: true
  - summary: Set `deletion_policy` to `ABANDON`, and apply that before you destroy.
    risk: The peering is left behind, and may still keep the network from being deleted.
    snippet: |
      deletion_policy = "ABANDON"
    from: 5.12.0
resolution: open
versions:
  - event: introduced
    version: 5.0.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/issues/16275
  - event: seen
    version: 5.42.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/18834
  - event: seen
    version: 7.45.0
    evidence: source
    note: The delete call is unchanged.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/16275
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/18834
    - https://github.com/hashicorp/terraform-provider-google/issues/19908
evidence: source
notes: >-
  The delete call was checked from 4.80.0 to 7.45.0. The changelog of 8.1.0 is quoted as adding a `REMOVE_PEERING`
  deletion policy for this case; that release was not examined.
signatures:
  - because: the connection cannot be deleted because producer services are said to be using it
    confidence: high
    distinctive: true
    when:
      error: { says: [Producer services, still using this connection] }
    matches: [error.txt]
    lookalikes: [denied.txt]
