import { expect, it } from "vitest";
import { events } from "@/test/version-events";
import { amendRecordFile } from "./amend-record-file";

const BEFORE = "# A comment\nsummary: >-\n  Folded   by\n  hand.\n";
const AFTER = "\n# Why\nupstream: { pullRequest: 7 }\n";
const block = (indent: string, version: string, event = "fixed") =>
  `${indent}- event: ${event}\n${indent}  version: ${version}\n${indent}  evidence: source\n`;
const flow = (version: string, event = "fixed") =>
  `  - { event: ${event}, version: ${version}, evidence: source }\n`;
const added = (indent: string) => block(indent, "1.2.0-beta0") + block(indent, "1.2.0");
const seen = block("  ", "1.1.0", "seen");

it.each([
  ["a block list", `versions:\n${seen}`, `versions:\n${seen}${added("  ")}`],
  [
    "a folded note at its end",
    `versions:\n${seen}    note: >-\n      Long.\n`,
    `versions:\n${seen}    note: >-\n      Long.\n${added("  ")}`,
  ],
  [
    "no indentation",
    `versions:\n${block("", "1.10.0", "seen")}`,
    `versions:\n${added("")}${block("", "1.10.0", "seen")}`,
  ],
  [
    "items on one line",
    `versions:\n${flow("1.1.0", "seen")}`,
    `versions:\n${flow("1.1.0", "seen")}${flow("1.2.0-beta0")}${flow("1.2.0")}`,
  ],
  ["an empty list", "versions: []\n", `versions:\n${added("  ")}`],
  ["no list", "", `versions:\n${added("  ")}`],
])("changes only its own lines in a file with %s", (_, versions, expected) => {
  const amendment = { add: events("fixed 1.2.0-beta0", "fixed 1.2.0"), resolution: "fixed" as const };
  const original = `${BEFORE}resolution: fix-merged # soon\n${versions}${AFTER}`;
  const result = `${BEFORE}resolution: fixed # soon\n${expected}${AFTER}`;
  expect(amendRecordFile(original, amendment)).toBe(result);
  const windows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  expect(amendRecordFile(windows(original), amendment)).toBe(windows(result));
});

it("leaves a file that is written as JSON alone", () => {
  expect(amendRecordFile('{ "resolution": "open" }', { add: events("fixed 1.2.0") })).toBeNull();
});
