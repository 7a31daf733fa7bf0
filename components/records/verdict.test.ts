import { expect, it } from "vitest";
import { acme } from "@/core/catalog/testdata/widget";
import { events } from "@/test/version-events";
import { verdict } from "./verdict";

const fixed = { resolution: "fixed" as const, versions: events("introduced 1.1.0", "fixed 1.2.0-beta0") };
const open = { resolution: "open" as const, versions: events("seen 1.1.0") };

it.each([
  [fixed, null, "Fixed in 1.2.0."],
  [fixed, "1.0.0", "1.0.0 is older than this bug. Fixed in 1.2.0."],
  [fixed, "1.1.0", "1.1.0 is affected. Fixed in 1.2.0."],
  [fixed, "1.3.0", "1.3.0 has the fix."],
  [open, "1.0.0", "The evidence does not cover 1.0.0. No fix is known. It was last seen on 1.1.0."],
  [open, "1.3.0", "1.3.0 may well be affected. No fix is known. It was last seen on 1.1.0."],
  [
    { ...fixed, versions: events("seen 1.1.0", "fixed 2.0.0-rc1") },
    null,
    "So far the fix is only in the prerelease 2.0.0-rc1.",
  ],
])("case %#", (record, version, sentence) => {
  expect(verdict(record, acme.releases, version)).toBe(sentence);
});
