import { expect, it } from "vitest";
import { acme } from "@/core/catalog/testdata/widget";
import { events } from "@/test/version-events";
import { verdict } from "./verdict";

const fixed = { resolution: "fixed" as const, versions: events("introduced 1.1.0", "fixed 1.2.0-beta0") };
const open = { resolution: "open" as const, versions: events("seen 1.1.0") };
const twice = {
  ...fixed,
  versions: events("introduced 1.0.0", "fixed 1.1.0", "introduced 1.2.0", "fixed 1.3.0"),
};
const reopened = { ...open, versions: events("introduced 1.0.0", "fixed 1.1.0", "seen 1.3.0") };

it.each([
  [twice, null, "Fixed in 1.3.0."],
  [
    twice,
    "1.0.0",
    "1.0.0 is affected. Fixed in 1.1.0. After a fix, the bug came back in 1.2.0, until 1.3.0.",
  ],
  [twice, "1.1.0", "1.1.0 has the fix. After a fix, the bug came back in 1.2.0, until 1.3.0."],
  [twice, "1.2.0", "1.2.0 is affected. Fixed in 1.3.0. After a fix, the bug came back in 1.2.0."],
  [twice, "1.10.0", "1.10.0 has the fix."],
  [reopened, "1.1.0", "1.1.0 has the fix. After a fix, the bug came back by 1.3.0."],
  [reopened, null, "No fix is known. It was last seen on 1.3.0. After a fix, the bug came back by 1.3.0."],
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
