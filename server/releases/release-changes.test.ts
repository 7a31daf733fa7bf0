import { expect, it } from "vitest";
import { acme, widget } from "@/core/catalog/testdata/widget";
import { events } from "@/test/version-events";
import { changesByRelease } from "./release-changes";

it.each([
  [
    ["introduced 1.1.0", "seen 1.2.0", "fixed 1.3.0"],
    ["+1.1.0", "-1.3.0"],
  ],
  [["introduced 1.2.0-beta0"], ["+1.2.0-beta0", "+1.2.0"]],
  [
    ["seen 1.0.0", "fixed 1.2.0-beta0", "fixed 1.2.0"],
    ["-1.2.0-beta0", "-1.2.0"],
  ],
  [["fixed 1.2.0-beta0"], ["-1.2.0-beta0", "-1.2.0"]],
  [
    ["introduced 1.2.0-beta0", "fixed 1.2.0"],
    ["+1.2.0-beta0", "-1.2.0"],
  ],
  [["introduced 1.2.0-alpha", "fixed 1.2.0-beta0"], ["-1.2.0-beta0"]],
])("credits %j to %j", (lines, expected) => {
  const changes = [...changesByRelease(acme, [widget({ versions: events(...lines) })])];
  expect(
    changes.flatMap(([version, { fixed, introduced }]) => [
      ...introduced.map(() => `+${version}`),
      ...fixed.map(() => `-${version}`),
    ]),
  ).toEqual(expected);
});
