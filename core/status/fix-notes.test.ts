import { expect, test } from "vitest";
import { fixNotes } from "./fix-notes";

const events = [
  { event: "fixed", version: "2.2.0", note: "Adds the route." },
  { event: "introduced", version: "1.1.0", note: "Not about a fix." },
  { event: "fixed", version: "1.1.1", note: "A backport." },
  { event: "introduced", version: "2.0.0", note: null },
  { event: "fixed", version: "2.1.0-beta0", note: "For the table only." },
  { event: "seen", version: "3.0.0", note: null },
  { event: "fixed", version: "3.1.0", note: null },
];

test.each([
  [null, []],
  ["1.0.0", []],
  ["1.1.0", []],
  ["1.1.1", ["A backport."]],
  ["1.9.0", ["A backport."]],
  ["2.0.0", []],
  ["2.1.0", ["For the table only."]],
  ["2.2.0", ["For the table only.", "Adds the route."]],
  ["3.1.0", []],
])("%s has the notes of the fixes since it was last affected", (release, notes) => {
  expect(fixNotes(events, release).map(({ note }) => note)).toEqual(notes);
});
