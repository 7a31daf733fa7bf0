format: 1
id: kubernetes-service-account-default-secret-timeout
title: Creating a service account times out waiting for its default secret
provider: hashicorp/kubernetes
resourceTypes:
  [
    kubernetes_service_account,
    kubernetes_service_account_v1,
    kubernetes_default_service_account,
    kubernetes_default_service_account_v1
  ]
attributes: [default_secret_name]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  On Kubernetes 1.24 or later, a new service account fails after 30 seconds with "Waiting for default secret". An
  account that you create exists but is tainted, so each later apply deletes it and fails again.
rootCause: >-
  The provider waited for the token secret that Kubernetes used to make for every service account. Kubernetes
  1.24 stopped making it. The fix skips the wait on such clusters.
repro:
  steps:
    - Apply the configuration to a cluster on Kubernetes 1.24 or later.
  expected: The service account is created.
  actual: The apply fails while waiting for the default secret.
  basis: run
workarounds:
  - summary: Keep the account that the failed apply made, with `terraform untaint`.
    risk: >-
      `default_secret_name` stays empty. If you need a token, make a secret of type
      `kubernetes.io/service-account-token`. This does not help `kubernetes_default_service_account`, which fails
      before it applies your settings and, in 2.12.1, is not saved in state.
resolution: fixed
versions:
  - event: seen
    version: 2.0.1
    evidence: source
  - event: seen
    version: 2.11.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1724
  - event: fixed
    version: 2.13.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/1792
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1724
  pullRequest: 1792
  commit: e7485b723b4e8f83409aab5efb190d56f631ed40
evidence: source
notes: >-
  The wait was read in 2.12.1. The runs used an API server of 1.34 without controllers, which makes no token
  secret either. A few later threads report the same error with newer releases, and those were not explained.
signatures:
  - because: the provider waits for a token secret that the cluster no longer makes
    when:
      error: { says: "Waiting for default secret of * to appear" }
    confidence: high
    distinctive: true
    matches: [timed-out.txt]
    lookalikes: [forbidden.txt]
