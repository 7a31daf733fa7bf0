import { expect, it } from "vitest";
import { judgePlan } from "./judge-plan";

const updated = (address) => ({
  code: 2,
  error: "",
  output: `  # ${address} will be updated in-place\n  ~ resource "acme_widget" "a" {\n      ~ size = 1 -> 2\n    }\n\nPlan: 0 to add, 1 to change, 0 to destroy.\n`,
});
const failed = (error) => ({ code: 1, error, output: `Error: ${error}\n` });
const outputsOnly = { code: 2, error: "", output: 'Changes to Outputs:\n  ~ name = "a" -> "b"\n' };

it.each([
  [updated("acme_widget.a"), "no-changes", undefined, "bad"],
  [updated("acme_widget.a"), "no-replacement", undefined, "good"],
  [updated('acme_widget.a["x"]'), "no-changes", "acme_widget.a", "bad"],
  [updated("module.m[0].acme_widget.a"), "no-changes", "module.m", "bad"],
  [updated("acme_widget.ab"), "no-changes", "acme_widget.a", "good"],
  [outputsOnly, "no-changes", undefined, "bad"],
  [outputsOnly, "no-changes", "acme_widget.a", "good"],
  [failed("Plugin did not respond"), "no-error", undefined, "bad"],
  [failed("Plugin did not respond"), "no-replacement", undefined, "skipped"],
  [failed("Resource instance managed by newer provider version"), "no-error", undefined, "skipped"],
  [{ ...failed(""), code: null }, "no-error", undefined, "skipped"],
])("judges plan %# by the test", (plan, test, address, outcome) => {
  expect(judgePlan(plan, { test, address }).outcome).toBe(outcome);
});
