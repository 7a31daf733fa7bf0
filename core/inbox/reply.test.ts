import { expect, it } from "vitest";
import { events } from "@/test/version-events";
import { acme, widget } from "../catalog/testdata/widget";
import { knownBugReply } from "./reply";

const record = widget({ resolution: "fixed", versions: events("introduced 1.1.0", "fixed 1.2.0-beta0") });
const reply = (changes) =>
  knownBugReply({
    record,
    url: "https://example.test/r",
    releases: acme.releases,
    neighbours: [],
    version: "1.1.0",
    ...changes,
  });

it("names the stable release with the fix, and steers past one that brings another bug", () => {
  const crash = widget({ id: "crash", versions: events("introduced 1.2.0", "fixed 1.3.0") });
  expect(reply({})).toContain("It is fixed in **1.2.0**.\n");
  expect(reply({ neighbours: [crash] })).toContain("Move to **1.3.0**");
});

it("does not tell someone who has the fix to upgrade", () => {
  expect(reply({ version: "1.3.0" })).toContain("on 1.3.0 it may be a regression");
});

it.each(["1.1.0", "1.3.0"])("passes on the note of the fix to someone on %s", (version) => {
  const versions = record.versions.map((event) => ({ ...event, note: `Mind what was ${event.event}.` }));
  const text = reply({ record: { ...record, versions }, version });
  expect(text).toContain("About the fix in 1.2.0-beta0: Mind what was fixed.");
  expect(text).not.toContain("introduced");
});

it("promises no release where there is none", () => {
  expect(reply({ record: widget() })).toContain("No release fixes it yet.");
  expect(reply({ releases: acme.releases.slice(0, 3) })).toContain(
    "only a prerelease has the fix: 1.2.0-beta0",
  );
});

it("gives only the workarounds of the reporter's version, and with none known, each with its range", () => {
  const [safe] = record.workarounds;
  const workarounds = [
    { ...safe, summary: "Old way", before: "1.1.0" },
    { ...safe, summary: "New way", from: "1.1.0", destructive: true, snippet: "```" },
  ];
  const onVersion = reply({ record: { ...record, workarounds } });
  expect(onVersion).not.toContain("Old way");
  expect(onVersion).toContain("````\n```\n````\n\n**This destroys or replaces a resource.**");
  expect(reply({ record: { ...record, workarounds }, version: null })).toContain("(before 1.1.0):** Old way");
});
