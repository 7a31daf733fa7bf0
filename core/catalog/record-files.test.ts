import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseRecord } from "./parse-record";
import { describeProblem } from "./problem";
import { recordFromFiles, recordToFiles } from "./record-files";
import { widget, widgetFiles } from "./testdata/widget";

const yaml = widgetFiles["record.yaml"]!;
const HAS = "has: { path: zone, after: null, forces: true }";

function edited(from: string, to: string) {
  expect(yaml).toContain(from);
  return recordFromFiles({ ...widgetFiles, "record.yaml": yaml.replace(from, to) });
}

function lines(result: ReturnType<typeof recordFromFiles>) {
  return "problems" in result ? result.problems.map((problem) => describeProblem(problem)) : [];
}

describe("recordFromFiles", () => {
  it("reads a folder saved on Windows as it reads a clean one", () => {
    const windows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const files = { "record.yaml": windows(yaml), "main.tf": windows(widgetFiles["main.tf"]!) };
    expect(recordFromFiles({ ...widgetFiles, ...files, "examples/.DS_Store": "\0" })).toEqual({
      record: widget(),
    });
  });

  it.each(["1234567", "5995e04", "0123456"])("keeps the bare commit hash %s as text", (commit) => {
    expect(edited("upstream:", `upstream:\n  commit: ${commit}`)).toMatchObject({
      record: { upstream: { commit } },
    });
  });

  it("keeps a bare 1.10 in a condition as it was written", () => {
    expect(edited("after: null", "after: 1.10")).toMatchObject({
      record: { signatures: [{ when: { change: { has: { after: "1.10" } } } }] },
    });
  });

  it.each([
    [
      "version: 1.1.0",
      "version: 1.10",
      `:26: versions[0].version: must be a version such as 1.78.0 or 1.78.0-beta0, not "1.10"`,
    ],
    ["  basis: derived", "\tbasis: derived", ":17: Tabs are not allowed as indentation; indent with spaces"],
    ["Plan again.", "See PR #12 first.", `:14: YAML drops everything after " #"`],
    [
      "Plan again.",
      "It says: no",
      `:14: repro.steps[1]: must be text, not a mapping of keys to values; text that holds`,
    ],
    [
      "No changes.",
      "`plan` is empty",
      ":15: Plain value cannot start with reserved character `; put the text in quotes",
    ],
    ["path: zone", "path: *.zone", ":36: text that starts with * needs quotes"],
    ["severity: destroys-data\n", "", "severity: is missing; use one of destroys-data, blocks-apply"],
    ["format: 1", "```yaml\nformat: 1", ":1: a Markdown code fence is not YAML"],
    ["format: 1", "format:\u00a01", ":1: this line has a no-break space"],
    ["format: 1", "format: 2", ":1: format: must be 1, not 2"],
    [
      "https://example.test/acme/issues/7",
      "javascript:alert(1)",
      "upstream.issue: must be a link that starts with https://",
    ],
    [
      "forces: true",
      "force: true",
      ":36: signatures[0].when.change.has.force: is not a known key; the keys here are path, action",
    ],
    ["      change:", "      changes:", "when.changes: is not a known key; the keys here are change, drift"],
    [
      "      change:",
      "      noChanges: true\n      change:",
      `when.noChanges: cannot stand beside "change"; make each an item`,
    ],
    [
      HAS,
      "has: { any: [{ path: a }, { action: [add, gone] }] }",
      `has.any[1].action[1]: must be one of add, remove, change, same, not "gone"`,
    ],
    ["after: null", "after: { not: { is: nothing } }", "has.after.not.is: must be one of set, unknown"],
    [HAS, "has: [{ path: a }]", "when.change.has: must be a mapping of keys to values, not a list"],
    [HAS, `has: ${"{ has: ".repeat(30)}{}${" }".repeat(30)}`, "when: a condition may have 400 parts"],
    ["[moved.txt]", "[]", ":38: signatures[0].lookalikes: needs at least one item"],
  ])("names the line, place and cause when %j becomes %j", (from, to, expected) => {
    expect(lines(edited(from, to))).toEqual([expect.stringContaining(expected)]);
  });

  it("names the file beside record.yaml that is at fault", () => {
    expect(lines(recordFromFiles({ "record.yaml": yaml, "examples/Plan.txt": "x" }))).toEqual([
      "main.tf: is missing",
      `examples/Plan.txt: must be a file name in lower case, not "Plan.txt"`,
    ]);
    expect(lines(recordFromFiles({ ...widgetFiles, "examples/moved.txt": "a\0" }))).toEqual([
      "examples/moved.txt: holds bytes that are not text; save it as UTF-8",
    ]);
    expect(lines(recordFromFiles({}))).toEqual(["record.yaml: is missing"]);
  });
});

describe("recordToFiles", () => {
  it("writes files that read back as the same record, whatever its text", () => {
    const unit = fc.constantFrom(
      ..."ab1.0 #:-*'\"\\`|>{[é\t\n\r\u00a0\u2028",
      "null",
      "long words ".repeat(9),
    );
    const text = fc.string({ unit, minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(text, text, text, (prose, snippet, value) => {
        const base = widget();
        const parsed = parseRecord({
          ...base,
          summary: prose,
          configuration: snippet,
          workarounds: [{ summary: prose, risk: prose, snippet }],
          signatures: [
            { ...base.signatures[0], when: { change: { has: { before: value, forces: false } } } },
          ],
        });
        fc.pre("record" in parsed);
        if ("record" in parsed) expect(recordFromFiles(recordToFiles(parsed.record))).toEqual(parsed);
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});
