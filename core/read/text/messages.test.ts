import { describe, expect, test } from "vitest";
import { caseFile, planFile, read } from "@/test/plan-fixtures";

const subjects = (text) =>
  read(text).diagnostics.map(({ severity, address, type }) => `${severity} ${address} ${type}`);

describe("diagnostics", () => {
  test.each([
    [
      "aws-41268.txt",
      "error aws_s3_bucket_lifecycle_configuration.archive_expiry aws_s3_bucket_lifecycle_configuration",
    ],
    ["aws-43199.txt", "error module.kiln.aws_iam_role.runner aws_iam_role"],
    ["helm-1870.txt", "warning helm_release.edge-proxy helm_release"],
    ["ibm-2988.txt", "error ibm_container_addons.extras ibm_container_addons"],
    ["ibm-3081.txt", "error ibm_compute_vm_instance.patchhost[0] ibm_compute_vm_instance"],
    ["ibm-3110.txt", "text ibm_is_floating_ip.jump ibm_is_floating_ip"],
    ["ibm-3573.txt", "error ibm_iam_service_id.token_minter ibm_iam_service_id"],
    ["ibm-5939.txt", 'error module.serverless.ibm_code_engine_app.portal["0"] ibm_code_engine_app'],
  ])("%s names its resource", (file, subject) => {
    expect(subjects(caseFile(file))).toContain(subject);
  });

  test.each(["│", "â”‚", "Γöé", "Ôöé", "|", "?", "\ufffd"])("a box drawn with %s is unwrapped", (bar) => {
    const [{ text }] = read(caseFile("aws-41268.txt").replaceAll("│", bar)).diagnostics;
    expect(text).toContain(
      "produced an unexpected new value: .rule[0].filter: block count changed from 1 to 0. This is a bug",
    );
  });

  test("a box pasted as one line loses its border", () => {
    const [{ text }] = read(caseFile("aws-41268.txt").replaceAll("\n", " ")).diagnostics;
    expect(text).toContain("produced an unexpected new value: .rule[0].filter");
  });

  test("text and streamed JSON agree", () => {
    const errors = (file) =>
      read(planFile("aws-errored-partial-plan", file)).diagnostics.filter(
        ({ severity }) => severity === "error",
      );
    const [[pasted], [streamed]] = [errors("plan.pasted.txt"), errors("plan.jsonl")];
    expect(pasted.text.startsWith(streamed.text)).toBe(true);
    expect(pasted.address).toBe(streamed.address);
  });

  test("0.11 lists one error for each resource", () => {
    const text =
      "Error: Error applying plan:\n\n2 error(s) occurred:\n\n* acme_lb.x: timeout\n* acme_vlan.y.0: EOF";
    expect(subjects(text)).toEqual([
      "error null null",
      "error acme_lb.x acme_lb",
      "error acme_vlan.y.0 acme_vlan",
    ]);
  });

  test.each([
    ["Error: expected boot_volume.0.size to be in the range", "error null null"],
    ["Error: node_pool.name and kubernetes_version are invalid", "error null null"],
    ["My ibm_is_subnet keeps its table.", "text null ibm_is_subnet"],
    ["Both ibm_is_subnet and ibm_is_vpc do it.", "text null null"],
    ["googleapi: got HTTP response code 400 with body", "text null null"],
  ])("%s", (text, subject) => {
    expect(subjects(text)).toEqual([subject]);
  });
});

test("a crash in a debug log gives the panic, the frames and the version", () => {
  const lines = [
    "panic: interface conversion",
    "goroutine 1 [running]:",
    "github.com/acme/sdk/schema.(*Resource).Apply(0xc0, {0x1?, 0x2})",
    "\t/go/pkg/mod/github.com/acme/sdk@v1.6.0/schema/resource.go:305 +0x365",
    "github.com/acme/terraform-provider-acme/vpc.instanceGet({0x1",
  ];
  const { diagnostics, frames, providers } = read(
    lines
      .map((line) => `2021-03-01T10:00:00.000Z [DEBUG] plugin.terraform-provider-acme_v1.21.1_x4: ${line}`)
      .join("\n"),
  );
  expect(diagnostics).toMatchObject([{ severity: "error", text: "panic: interface conversion" }]);
  expect(frames).toMatchObject([
    {
      function: "github.com/acme/sdk/schema.(*Resource).Apply",
      file: expect.stringMatching(/resource\.go$/),
    },
    { function: "github.com/acme/terraform-provider-acme/vpc.instanceGet", file: "" },
  ]);
  expect(providers).toEqual([{ source: "acme", version: "1.21.1" }]);
});

test.each([
  ["in a box", (trace) => `Error: Plugin did not respond\n${trace}`.replace(/^/gm, "│ ")],
  ["on one line", (trace) => trace.slice(trace.indexOf("panic:")).replace(/\s+/g, " ")],
])("a stack trace %s keeps its frames", (_, damage) => {
  const trace = caseFile("ibm-6656.txt");
  const parts = (text) => read(text).frames.flatMap((frame) => [frame.function, frame.file].filter(Boolean));
  expect(parts(damage(trace))).toEqual(parts(trace));
});

describe("versions", () => {
  test.each([".terraform.lock.hcl", "version.txt", "version.json"])("%s", (file) => {
    expect(read(planFile("apply-then-artifacts", file)).providers).toContainEqual({
      source: "hashicorp/random",
      version: "3.9.0",
    });
  });

  test.each([
    ["- Installed IBM-Cloud/ibm v1.78.0-beta0 (self-signed, key ID AB)", "ibm-cloud/ibm", "1.78.0-beta0"],
    ["- Using previously-installed hashicorp/aws v5.1.0", "hashicorp/aws", "5.1.0"],
    ['- Downloading plugin for provider "aws" (hashicorp/aws) 2.70.0...', "hashicorp/aws", "2.70.0"],
    ["+ provider.ibm v1.13.1", "ibm", "1.13.1"],
    ["+ provider registry.opentofu.org/hashicorp/aws v6.0.0", "hashicorp/aws", "6.0.0"],
    ["### AzureRM Provider Version\n\n3.85.0\n", "azurerm", "3.85.0"],
    ['Provider version: v2.9.0\n\nresource "helm_release" "a" {\n}', "helm", "2.9.0"],
    [
      "Error: x\n\ncomponent:\n  name: github.com/IBM-Cloud/terraform-provider-ibm\n  version: 1.70.0",
      "ibm",
      "1.70.0",
    ],
    [
      'terraform {\n  required_providers {\n    aws = { source = "hashicorp/aws", version = "5.0.0" }\n  }\n}',
      "hashicorp/aws",
      null,
    ],
  ])("%s", (text, source, version) => {
    expect(read(text).providers).toEqual([{ source, version }]);
  });

  test("a version in a sentence is not the installed one", () => {
    expect(read("It worked with provider aws 4.0.0 and terraform-provider-aws v4.1.0.").providers).toEqual(
      [],
    );
  });

  test("two versions of one provider give none, and a warning", () => {
    const { providers, warnings } = read(
      "+ provider registry.terraform.io/ibm-cloud/ibm v1.30.0",
      caseFile("ibm-3081.txt"),
    );
    expect(providers).toEqual([{ source: "ibm-cloud/ibm", version: null }]);
    expect(warnings).toMatchObject([{ code: "version-conflict" }]);
  });

  test.each([
    ["healthy-no-changes", "plan.jsonl", "terraform"],
    ["cascade-tofu", "plan.jsonl", "opentofu"],
    ["cascade-tofu", "plan.json", "opentofu"],
  ])("the tool of %s/%s", (scenario, file, name) => {
    expect(read(planFile(scenario, file)).tool).toEqual({
      name,
      version: JSON.parse(planFile(scenario, "meta.json")).version,
    });
  });
});
