format: 1
id: kubernetes-service-data-source-ip-mode-error
title: Reading a load balancer service fails on 3.0.0 with "Invalid address to set"
provider: hashicorp/kubernetes
resourceTypes: [kubernetes_service, kubernetes_service_v1]
attributes: [status.load_balancer.ingress.ip_mode]
symptom: upgrade-regression
severity: blocks-apply
defectClass: state-mismatch
summary: >-
  On 3.0.0, the data source fails for a service whose load balancer has an IP address, which stops every plan.
  The error names `ip_mode`. The resource of the same name is not affected.
rootCause: >-
  3.0.0 added `ip_mode` to the code that both the resource and the data source use to store a service's
  status, but only to the resource's schema. Recent clusters fill that field in for every load balancer with
  an IP address.
repro:
  steps:
    - Create a service of type `LoadBalancer` named `gateway`, and wait for its IP address.
    - Plan.
  expected: The service is read.
  actual: The plan fails with "Invalid address to set".
  basis: run
workarounds:
  - summary: Read the service with the `kubernetes_resource` data source, as a `v1` `Service`.
    risk: References change to the names that the API uses, such as `object.status.loadBalancer.ingress[0].ip`.
    snippet: |
      data "kubernetes_resource" "service" {
        api_version = "v1"
        kind        = "Service"

        metadata {
          name      = "<name>"
          namespace = "<namespace>"
        }
      }
resolution: fixed
versions:
  - event: introduced
    version: 3.0.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2784
  - event: fixed
    version: 3.0.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2809
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2807
  pullRequest: 2809
  commit: 8309126c965216bc854d62fd4596070f8169a0f7
evidence: source
notes: >-
  The fix was read, and the releases on both sides were run.
signatures:
  - because: the provider cannot store a load balancer's `ip_mode`
    when:
      error: { says: [Invalid address to set, ip_mode] }
    confidence: high
    distinctive: true
    matches: [invalid-address.txt]
    lookalikes: [forbidden.txt]
