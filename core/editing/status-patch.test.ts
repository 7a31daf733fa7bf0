import { expect, it } from "vitest";
import { events } from "@/test/version-events";
import { widget } from "../catalog/testdata/widget";
import { patchRecord } from "./record-patch";
import { statusPatch } from "./status-patch";

const apply = (record, request) =>
  patchRecord(record, statusPatch(record, { resolution: "open", events: [], remove: [], ...request }));

it("replaces an event of the same kind and release, names the fix, and can be undone", () => {
  const before = widget({ versions: events("introduced 1.1.0", "seen 1.2.0") });
  const versions = [{ ...before.versions[0], note: "Bisected." }, ...events("fixed 1.3.0")];
  const { record, undo } = apply(before, {
    resolution: "fixed",
    events: versions.toReversed(),
    remove: [{ event: "seen", version: "1.2.0" }],
    pullRequest: 12,
  });
  expect(record).toEqual(
    widget({ resolution: "fixed", versions, upstream: { ...before.upstream, pullRequest: 12 } }),
  );
  expect(patchRecord(record, undo).record).toEqual(before);
});

it("erases nothing of a stored event unless it is removed", () => {
  const [plain] = events("fixed 1.2.0");
  const told = { ...plain, evidence: "run", url: "https://example.test/1", note: "Tried it." };
  const before = widget({ versions: [told] });
  const after = (request) => apply(before, request).record.versions;
  expect(after({ events: [plain] })).toEqual([told]);
  expect(after({ events: [{ ...plain, note: "Mine." }] })).toEqual([{ ...told, note: "Mine." }]);
  expect(after({ events: [plain], remove: [plain] })).toEqual([plain]);
});

it("keeps the chosen resolution where the events contradict it, for lint to say so", () => {
  expect(apply(widget(), { resolution: "fixed" }).record.resolution).toBe("fixed");
});

it("puts an introduction before a sighting on the same release", () => {
  const { record } = apply(widget({ versions: events("seen 1.1.0") }), {
    events: events("introduced 1.1.0"),
  });
  expect(record.versions).toEqual(events("introduced 1.1.0", "seen 1.1.0"));
});

it("brings a withdrawn duplicate back as a record of its own", () => {
  expect(apply(widget({ resolution: "withdrawn", duplicateOf: "other" }), {}).record).toEqual(widget());
});
