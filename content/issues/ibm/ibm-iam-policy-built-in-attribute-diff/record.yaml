format: 1
id: ibm-iam-policy-built-in-attribute-diff
title: A policy changes on every plan when attributes holds a built-in key
provider: ibm-cloud/ibm
resourceTypes:
  - ibm_iam_service_policy
  - ibm_iam_access_group_policy
  - ibm_iam_user_policy
  - ibm_iam_trusted_profile_policy
attributes: [ resources.attributes, resources.resource ]
symptom: perpetual-diff
severity: noise
defectClass: normalised-value
summary: >-
  If `resources.attributes` contains a key that has an argument of its own, such as `resource`, `region` or
  `serviceType`, every plan adds it to the map and removes the argument.
rootCause: >-
  IAM stores one flat list of attributes. When reading it back the provider puts the keys it knows into their own
  arguments and only the rest into `attributes`.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The key is added to `attributes`, and `resource` goes to null.
  basis: derived
workarounds:
  - summary: >-
      Move the key out of the map into its own argument: `resource`, `resource_type`, `region`, `service`,
      `service_type`, `resource_instance_id` or `resource_group_id`.
    risk: >-
      Low: the policy sent to IAM is the same. But `service_type = "platform_service"` brings an endless difference of
      its own, in `account_management`.
    snippet: |
      resources {
        service       = "<your service>"
        resource_type = "<your resource type>"
        resource      = "<your resource>"
      }
resolution: by-design
versions:
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4215
  duplicates: [ https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3192 ]
evidence: source
notes: >-
  The maintainers treat this as a usage error. Issue 3192 shows the same pattern on an access group policy; calling it
  a duplicate is inferred.
signatures:
  - because: a key that has its own argument is added to `resources.attributes`
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path:
            - resources.attributes.resource
            - resources.attributes.resourceType
            - resources.attributes.region
            - resources.attributes.serviceName
            - resources.attributes.serviceType
            - resources.attributes.serviceInstance
            - resources.attributes.resourceGroupId
          action: add
    matches: [moved.txt, fragment.txt]
    lookalikes: [ custom-key.txt ]
  - because: the policy puts a key that has its own argument into `resources.attributes`
    confidence: low
    when:
      any:
        - config:
            has:
              path:
                - resources.attributes.resource
                - resources.attributes.resourceType
                - resources.attributes.region
                - resources.attributes.serviceName
                - resources.attributes.serviceType
                - resources.attributes.serviceInstance
                - resources.attributes.resourceGroupId
        - change:
            action: create
            has:
              path:
                - resources.attributes.resource
                - resources.attributes.resourceType
                - resources.attributes.region
                - resources.attributes.serviceName
                - resources.attributes.serviceType
                - resources.attributes.serviceInstance
                - resources.attributes.resourceGroupId
    matches: [ configuration.txt ]
    lookalikes: [ custom-key.txt ]
