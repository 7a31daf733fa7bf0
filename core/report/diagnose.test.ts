import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scopeOf, selectCatalog } from "@/core/match/scope";
import { bundledCatalog, diagnosePaste } from "@/test/bundled-catalog";
import { caseFile, planFile, read, scenariosWith } from "@/test/plan-fixtures";

const alarms = ({ findings }) => findings.filter(({ confidence }) => confidence !== "low");
const cases = JSON.parse(caseFile("index.json"));

describe.each(cases)(
  "$file ($expect)",
  ({ file, provider, expect: kind, upstream = [], patterns = [], issue, causedBy = {} }) => {
    const report = diagnosePaste(caseFile(file), provider);

    test("gets its answer", () => {
      if (kind === "quiet") return expect(alarms(report)).toEqual([]);
      const leading = kind === "hint" ? report.findings.slice(0, 10) : alarms(report).slice(0, 3);
      const found = leading.filter(
        (finding) =>
          finding.issue?.upstream.some((url) => upstream.includes(url)) || patterns.includes(finding.pattern),
      );
      expect(found).toContainEqual(
        expect.objectContaining(issue ? { issue: expect.objectContaining(issue) } : {}),
      );
      expect(
        Object.fromEntries(report.changes.map((change) => [change.address, change.causedBy])),
      ).toMatchObject(causedBy);
    });

    test("gets the same from the part of the catalog that the page downloads", () => {
      const part = selectCatalog(bundledCatalog, scopeOf(read(caseFile(file)), bundledCatalog.providers));
      expect(diagnosePaste(caseFile(file), provider, part)).toEqual(report);
    });
  },
);

test.each(scenariosWith("plan.txt", "plan.json").filter((name) => name.startsWith("healthy-")))(
  "%s raises no alarm, and is not called safe",
  (scenario) => {
    for (const report of ["plan.txt", "plan.json"].map((file) => diagnosePaste(planFile(scenario, file)))) {
      expect(alarms(report)).toEqual([]);
      expect(report.headline).not.toMatch(/safe/i);
    }
  },
);

describe("the user's version", () => {
  const replaced = caseFile("atracker-replaced.txt");

  test("decides whether a fault that came back on purpose is called fixed or by design", () => {
    const gpus = readFileSync(
      "content/issues/google/google-compute-instance-guest-accelerator-replaced/examples/replaced.txt",
      "utf8",
    );
    expect(diagnosePaste(gpus, "hashicorp/google@7.9.0").headline).toContain("fixed in 7.10.0");
    expect(diagnosePaste(gpus, "hashicorp/google@8.0.0").headline).toContain("by design");
  });

  test("inside the range gives a plain answer, with knock-on changes under their cause", () => {
    const report = diagnosePaste(replaced, "IBM-Cloud/ibm@v1.77.1");
    expect(report.headline).toBe("This replacement is a known provider bug, fixed in 1.78.0.");
    expect(report.findings[0]).toMatchObject({
      confidence: "high",
      attribute: "region",
      locations: [{ line: 22 }],
    });
    expect(report.unexplained).toEqual([]);
  });

  test("outside the range caps the match at medium and says so", () => {
    const report = diagnosePaste(replaced, "ibm-cloud/ibm@1.79.0");
    expect(report.findings[0]).toMatchObject({
      confidence: "medium",
      reason: expect.stringContaining("regression"),
      issue: { status: "fixed", upgradeTo: null },
    });
    expect(report.recommendations).toEqual([]);
  });

  test("is never taken from a constraint", () => {
    const pinned =
      'terraform {\n  required_providers {\n    ibm = {\n      source = "IBM-Cloud/ibm"\n      version = "1.76.3"\n    }\n  }\n}\n';
    expect(diagnosePaste(pinned + replaced).providers).toEqual([{ source: "ibm-cloud/ibm", version: null }]);
  });

  test("picks the workarounds", () => {
    const destructive = (version) =>
      diagnosePaste(
        caseFile("subnet-null-with-config.txt"),
        `ibm-cloud/ibm@${version}`,
      ).findings[0].workarounds.filter((each) => each.destructive);
    expect(destructive("1.70.1")).toEqual([]);
    expect(destructive("1.71.0")).toHaveLength(1);
  });

  test("leads to one recommendation that covers every finding", () => {
    const variables = caseFile("code-engine-variables.txt");
    expect(diagnosePaste(variables, "ibm-cloud/ibm@1.63.0").recommendations).toMatchObject([
      { to: "1.77.0", brings: [] },
    ]);
    expect(diagnosePaste(variables + replaced).recommendations).toMatchObject([
      { to: "1.78.0", fixes: { length: 2 }, snippet: expect.stringContaining('version = ">= 1.78.0') },
    ]);
  });
});
