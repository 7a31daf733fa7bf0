import fc from "fast-check";
import { expect, it } from "vitest";
import { events } from "@/test/version-events";
import { widget } from "../catalog/testdata/widget";
import { combineDrafts } from "./combine-drafts";
import { toDraft } from "./draft";

const workaround = (name) => ({
  ...widget().workarounds[0],
  summary: `Do ${name}.`,
  risk: "None.",
  snippet: null,
});
const base = toDraft(widget({ workarounds: ["a", "b", "c"].map(workaround) }));

function edited(...edits) {
  const draft = structuredClone(base);
  for (const edit of edits) edit(draft);
  return draft;
}

const named = (draft, name) => draft.workarounds.find(({ summary }) => summary.startsWith(`Do ${name}`));

/** No two of these touch the same value. */
const EDITS = [
  (draft) => (draft.repro.expected = "Nothing."),
  (draft) => (draft.repro.actual = "Everything."),
  (draft) => (draft.repro.steps[draft.repro.steps.indexOf("Plan again.")] = "Plan once more."),
  (draft) => (draft.configuration += "# more\n"),
  (draft) => (named(draft, "a").summary = "Do a, but better."),
  (draft) => (named(draft, "a").destructive = true),
  (draft) => (named(draft, "b").risk = "Some."),
  (draft) => (draft.workarounds = draft.workarounds.filter((each) => each !== named(draft, "c"))),
  (draft) => draft.workarounds.unshift({ ...workaround("new"), risk: "Little." }),
  (draft) => (draft.upstream.pullRequest = "12"),
  (draft) => (draft.upstream.commit = "abcdef1"),
  (draft) => (draft.versions[0].note = "Bisected."),
  (draft) => draft.versions.push(...events("seen 1.3.0")),
  (draft) => (draft.signatures[0].confidence = "medium"),
  (draft) => (draft.signatures[0].because = "it goes to null"),
  (draft) => (draft.examples["moved.txt"] += "\n"),
  (draft) => (draft.unknown = { carried: true }),
];

it("keeps every edit of both sides, however they are shared out", () => {
  const sides = fc.array(fc.constantFrom("ours", "theirs", "both", "neither"), {
    minLength: EDITS.length,
    maxLength: EDITS.length,
  });
  fc.assert(
    fc.property(sides, (by) => {
      const of = (...who) => edited(...EDITS.filter((_, index) => who.includes(by[index])));
      expect(combineDrafts(base, of("ours", "both"), of("theirs", "both"))).toEqual({
        draft: of("ours", "theirs", "both"),
        overlaps: [],
      });
    }),
    { seed: 16, numRuns: 60 },
  );
});

it("follows a member that the other side moved, and takes both sides' new ones", () => {
  const ours = edited((draft) => {
    draft.workarounds.reverse();
    draft.resourceTypes += "\nacme_ours";
    draft.versions.push(...events("seen 1.10.0"));
  });
  const theirs = edited((draft) => {
    draft.workarounds[0].risk = "Some.";
    draft.resourceTypes += "\nacme_theirs";
    draft.versions.push(...events("seen 1.3.0"));
  });
  expect(combineDrafts(base, ours, theirs)).toMatchObject({
    draft: {
      workarounds: [workaround("c"), workaround("b"), { ...workaround("a"), risk: "Some." }],
      resourceTypes: "acme_widget\nacme_theirs\nacme_ours",
      versions: [base.versions[0], ...events("seen 1.3.0", "seen 1.10.0")],
    },
    overlaps: [],
  });
});

it("offers both sides of a true overlap, a removal against an edit included", () => {
  const ours = edited((draft) => {
    draft.repro.steps[1] = "Ours.";
    draft.workarounds.splice(1, 1);
  });
  const theirs = edited((draft) => {
    draft.repro.steps[1] = "Theirs.";
    draft.workarounds[1].risk = "Some.";
  });
  expect(combineDrafts(base, ours, theirs).overlaps).toEqual([
    { place: "repro.steps[1]", ours: "Ours.", theirs: "Theirs." },
    { place: "workarounds[1]", ours: undefined, theirs: theirs.workarounds[1] },
  ]);
  const { draft } = combineDrafts(base, ours, theirs, {
    "repro.steps[1]": "both",
    "workarounds[1]": "theirs",
  });
  expect([draft.repro.steps[1], draft.workarounds]).toEqual(["Theirs.\n\nOurs.", theirs.workarounds]);
});

it("makes one event of the same one added twice", () => {
  const [fixed] = events("fixed 1.2.0");
  const told = { ...fixed, url: "https://example.test/1", note: "Seen in the changelog." };
  const adding = (event) => edited((draft) => draft.versions.push(event));
  expect(combineDrafts(base, adding(fixed), adding(told))).toEqual({ draft: adding(told), overlaps: [] });
});

it("keeps both sides' new examples where they got the same name", () => {
  const adding = (text) =>
    edited((draft) => {
      draft.examples["look-alike.txt"] = text;
      draft.signatures[0].lookalikes.push("look-alike.txt");
    });
  expect(combineDrafts(base, adding("ours"), adding("theirs"))).toMatchObject({
    draft: {
      examples: { "look-alike.txt": "theirs", "look-alike-2.txt": "ours" },
      signatures: [{ lookalikes: ["moved.txt", "look-alike.txt", "look-alike-2.txt"] }],
    },
    overlaps: [],
  });
});
