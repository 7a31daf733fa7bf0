import { expect, it } from "vitest";
import { events } from "@/test/version-events";
import { widget } from "../catalog/testdata/widget";
import { mergeThreeWays } from "./three-way";

const base = widget();
const [workaround] = base.workarounds;

it("takes their changes, and keeps ours where both changed a part", () => {
  const ours = widget({ title: "Ours", notes: "Ours", summary: "Agreed." });
  const theirs = widget({ title: "Theirs", attributes: ["size"], summary: "Agreed." });
  expect(mergeThreeWays(base, ours, theirs)).toEqual({
    record: { ...ours, attributes: ["size"] },
    changed: ["title", "attributes", "summary"],
    conflicts: [{ part: "title", ours: { title: "Ours" }, theirs: { title: "Theirs" } }],
  });
});

it("loses neither side's other edits, whichever way a conflict in a list is settled", () => {
  const added = { ...workaround, summary: "Wait.", risk: "None.", snippet: null };
  const ours = widget({ workarounds: [{ ...workaround, risk: "Ours" }, added] });
  const theirs = widget({ workarounds: [{ ...workaround, risk: "Theirs", destructive: true }] });
  const side = (risk) => ({ workarounds: [{ ...workaround, risk, destructive: true }, added] });
  expect(mergeThreeWays(base, ours, theirs)).toMatchObject({
    record: side("Ours"),
    conflicts: [{ ours: side("Ours"), theirs: side("Theirs") }],
  });
});

it("keeps ours where the two edits together would break a rule", () => {
  const ours = widget({ workarounds: [{ ...workaround, from: "1.3.0" }] });
  const theirs = widget({ workarounds: [{ ...workaround, before: "1.2.0" }] });
  expect(mergeThreeWays(base, ours, theirs)).toMatchObject({
    record: ours,
    conflicts: [{ part: "workarounds" }],
  });
});

it("never joins one side's resolution to the other's events", () => {
  const ours = widget({ resolution: "fix-merged" });
  const theirs = widget({ versions: events("introduced 1.1.0", "seen 1.3.0") });
  expect(mergeThreeWays(base, ours, theirs)).toMatchObject({ record: ours, conflicts: [{ part: "status" }] });
});

it("takes an optional field that they add or remove", () => {
  const ours = widget({ title: "Ours" });
  const more = { optional: { a: 1 } };
  expect(mergeThreeWays(base, ours, { ...base, ...more }).record).toEqual({ ...ours, ...more });
  expect(mergeThreeWays({ ...base, ...more }, { ...ours, ...more }, base).record).toStrictEqual(ours);
});

it("takes nothing where the two have no base", () => {
  expect(mergeThreeWays(null, base, widget({ title: "Theirs" }))).toMatchObject({
    record: base,
    conflicts: [{ part: "title" }],
  });
});
