format: 1
id: aws-iam-user-login-profile-reset-replaced
title: Login profile is replaced after the user changes their first password
provider: hashicorp/aws
resourceTypes: [aws_iam_user_login_profile]
attributes: [password_reset_required]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  With `password_reset_required = true`, the plan replaces the profile once the user has chosen a password.
  Applying it throws that password away and sets a new generated one, which locks the user out.
rootCause: >-
  IAM clears the flag when the user has reset the password. The provider read it back into an argument that
  forces replacement.
repro:
  steps:
    - Apply the configuration.
    - Sign in as the user and change the password, or clear the flag with `aws iam update-login-profile`.
    - Plan.
  expected: No changes.
  actual: The login profile must be replaced.
  basis: run
workarounds:
  - summary: Ignore the argument after creation.
    risk: >-
      Setting it later no longer does anything. Use `-replace` to issue a new password. Keep this after an
      upgrade: a fixed release still replaces a profile whose state already holds `false`.
    snippet: |
      lifecycle {
        ignore_changes = [password_reset_required]
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.1.0
    evidence: source
  - event: fixed
    version: 5.46.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/36926
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/36926
  pullRequest: 36926
  commit: 318c0b4861b9fd478263ba8bb89b0f07b3301b70
evidence: source
notes: >-
  The read sets the argument in 4.1.0 and not in 4.0.0. The fix stops setting it, and does not repair the
  state. Turning the argument on for an existing profile gives the same plan, so the signature is medium.
signatures:
  - because: '`password_reset_required` goes from false to true and forces replacement'
    when:
      change:
        has: { path: password_reset_required, before: false, after: true, forces: true }
    confidence: medium
    distinctive: true
    matches: [replaced.txt]
    lookalikes: [longer-password.txt]
