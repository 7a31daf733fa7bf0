import { expect, it } from "vitest";
import { widget } from "../catalog/testdata/widget";
import { changeStatus } from "./change-status";
import { rebaseEdit, recordChanges } from "./record-changes";

const base = widget();
const seen = { event: "seen", version: "1.0.0", evidence: "thread", url: null, note: null } as const;

it("names each changed place, and counts an inserted event once", () => {
  const next = changeStatus(base, { resolution: "fix-merged", events: [seen], remove: [], pullRequest: 12 });
  expect(recordChanges(base, next)).toEqual([
    { place: "resolution", before: "open", after: "fix-merged" },
    { place: "versions[0]", before: null, after: seen },
    { place: "upstream.pullRequest", before: null, after: 12 },
  ]);
  expect(recordChanges(base, structuredClone(base))).toEqual([]);
});

it("carries an edit over a newer revision, and names the fields that both changed", () => {
  const typed = widget({ title: "Mine", notes: "Mine" });
  const theirs = widget({ title: "Theirs", severity: "noise" });
  expect(rebaseEdit(base, typed, theirs)).toEqual({
    merged: widget({ title: "Mine", notes: "Mine", severity: "noise" }),
    contested: ["title"],
  });
});
