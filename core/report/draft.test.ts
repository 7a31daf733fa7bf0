import fc from "fast-check";
import { expect, test } from "vitest";
import { diagnosePaste } from "@/test/bundled-catalog";
import { leaves, planFile, read, scenariosWith } from "@/test/plan-fixtures";
import { nested, planned } from "@/test/plan-text";
import { draftBugReport } from "./draft";

const draft = (paste) => draftBugReport(read(paste), diagnosePaste(paste));

test("equal values stay equal, and the draft reads back as the same change", () => {
  const paste = planned(
    "acme_db.payroll",
    "replace",
    '- key = "k-77" -> null # forces replacement',
    '+ key_id = "k-77"',
    '~ zone = "north" -> "south"',
  );
  const [change] = read(draft(paste)).changes;
  expect(change).toMatchObject({ address: "acme_db.example_1", action: "replace" });
  expect(leaves(change.attributes)).toEqual([
    '- key "value-1" -> null !',
    '+ key_id null -> "value-1"',
    '~ zone "value-2" -> "value-3"',
  ]);
});

test.each(
  ["plan.txt", "plan.json"].flatMap((file) => scenariosWith(file).map((scenario) => [scenario, file])),
)("no sensitive value of %s/%s is in the report or the draft", (scenario, file) => {
  const paste = planFile(scenario, file);
  expect(draft(paste) + JSON.stringify(diagnosePaste(paste))).not.toContain("CANARY");
});

test("no value, name or map key is in the draft", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^zq[a-z]{6}$/), (word) => {
      const plan = planned(
        `acme_db.${word}`,
        "update",
        `~ host = "${word}" -> "${word}.example"`,
        nested("~ tags = {", `+ "${word}" = "x"`),
        nested("~ limits = {", `+ "${word}" = 3`),
        nested("~ users = [", `- "${word}",`),
      );
      const error = `Error: cannot reach ${word} at https://${word}.example ("${word}")\n\n  with acme_db.${word},\n`;
      expect(draft(plan + error)).not.toContain(word);
    }),
    { seed: 3, numRuns: 20 },
  );
});
