import { expect, it } from "vitest";
import { placeLabel, withPlaceLabels } from "./place-name";

it.each([
  ["releases[0].date", "Release 1, date"],
  ["typePrefix", "Type prefix"],
  ["repro", "Repro"],
  ["repro.steps[2]", "Step 3"],
  ["versions[1].url", "Event 2, link"],
  ["workarounds[0].summary", "Workaround 1, what helps"],
  ["signatures[0].when.change.has[0]", "Signature 1, condition at change.has[0]"],
  ["examples.look-alike.txt", "Example look-alike.txt"],
  ["", ""],
])("calls %j %j", (place, label) => {
  expect(placeLabel(place)).toBe(label);
});

it("rewords a refusal's places, but not the keys of a file", () => {
  const problems = [
    { place: "events[0].url", message: "costs $& too much" },
    { place: "commit", message: "is empty" },
  ];
  expect(withPlaceLabels("events[0].url: costs $& too much; commit: is empty", problems)).toBe(
    "Event 1, link: costs $& too much; Fixing commit: is empty",
  );
  expect(withPlaceLabels("current: that is not it", undefined)).toBe("Current password: that is not it");
  const inFile = "a/record.yaml:3: commit: is empty";
  expect(withPlaceLabels(inFile, [{ ...problems[1], file: "a/record.yaml" }])).toBe(inFile);
});
