import { expect, it } from "vitest";
import { runProblems } from "../lint/runs";
import { compactRecord } from "./catalog";
import { describeProblem } from "./problem";
import { locateProblems, recordFromFiles, recordToFiles } from "./record-files";
import { widget, widgetFiles } from "./testdata/widget";

const REPRO = `standIn: none
example: replaced.txt
steps:
  - write: { file: chart/values.yaml, text: "" }
  - run: apply
    with: 1.0.0
  - run: plan
    refresh: false
runs:
  - { version: 1.1.0, outcome: reproduced, tool: Terraform 1.15.5, date: 2026-01-02 }
`;

function problemsWith(from: string, to: string) {
  expect(REPRO).toContain(from);
  const files = { ...widgetFiles, "repro.yaml": REPRO.replace(from, to) };
  const read = recordFromFiles(files);
  const problems = "problems" in read ? read.problems : locateProblems(files, runProblems(read.record));
  return problems.map((problem) => describeProblem(problem));
}

it("keeps a repro out of record.yaml and the catalog, which older commands read strictly", () => {
  const { record } = recordFromFiles({ ...widgetFiles, "repro.yaml": REPRO });
  expect(recordFromFiles(recordToFiles(record))).toEqual({ record });
  expect(recordToFiles(record)).toEqual({
    ...recordToFiles(widget()),
    "repro.yaml": expect.stringContaining("refresh: false"),
  });
  expect(compactRecord(record)).toEqual(compactRecord(widget()));
  expect(runProblems(record)).toEqual([]);
});

it.each([
  ["chart/values.yaml", "../outside", "repro.yaml:4: steps[0].write.file: must be a path inside"],
  ["chart/values.yaml", "/etc/outside", "repro.yaml:4: steps[0].write.file: must be a path inside"],
  ["run: apply", "run: aply", "repro.yaml:5: steps[1].run: must be one of apply"],
  ["with: 1.0.0", "with: 1.10", "repro.yaml:6: steps[1].with: must be a version"],
  ["standIn: none", "standIn: aws", "repro.yaml:1: standIn: must be one of none, moto"],
  [
    "date: 2026-01-02",
    "date: 30.12.2026",
    'runs[0].date: must be a date such as 2025-05-31, not "30.12.2026"',
  ],
  ["    refresh", "\trefresh", "repro.yaml:8: Tabs"],
  ["replaced.txt", "moved.txt", "repro.yaml:2: example: no signature lists moved.txt"],
  ["runs:", "  - elsewhere: x\nruns:", "steps: the last step must run a command"],
  ["version: 1.1.0", "version: 1.0.0", "repro.yaml:10: runs[0]: 1.0.0 showed the bug, but"],
])("names the line and cause when %j becomes %j", (from, to, expected) => {
  expect(problemsWith(from, to)).toEqual([expect.stringContaining(expected)]);
});
