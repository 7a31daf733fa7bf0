import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { providerNamed } from "@/core/catalog/find-provider";
import { acme, widget } from "@/core/catalog/testdata/widget";
import { parseConstraint, satisfies } from "@/core/versions/constraint";
import { broughtBy } from "@/core/status/upgrade";
import { events } from "@/test/version-events";
import { providerRecords } from "./provider-records";
import { holdBackRules, type PackageRule, renovatePreset } from "./renovate-preset";

vi.mock("../catalog/remember", () => ({ remember: <T>(compute: T): T => compute }));
vi.mock("../catalog/get-providers", () => ({
  getProviders: async () => [provider],
  requireProvider: async (name: string) => providerNamed([provider], name),
}));
vi.mock("./provider-records", () => ({
  providerRecords: vi.fn(async () => [widget({ versions: events("introduced 1.2.0") })]),
}));

const versions = "1.0.0 1.1.0 1.1.1 1.2.0 1.2.10 1.4.0 1.10.0 1.11.0 2.0.0 2.0.1 2.1.0 4.0.0".split(" ");
const provider = { ...acme, releases: versions.map((version) => ({ version, date: null })) };
const event = fc
  .tuple(fc.constantFrom("introduced", "seen", "fixed"), fc.constantFrom(...versions))
  .map((parts) => parts.join(" "));

const histories = fc.array(fc.array(event, { maxLength: 4 }), { maxLength: 3 });
const record = widget();
const bugWith = (lines: string[]) => ({ ...record, versions: events(...lines) });

/** As Renovate reads a value: a regular expression, a negated one, or a range, which only a version is in. */
function admits(value: string, text: string) {
  const [, not, pattern, flags] = /^(!?)\/(.*)\/(i?)$/.exec(value) ?? [];
  if (pattern) return new RegExp(pattern, flags).test(text) !== Boolean(not);
  return /^\d+\.\d+\.\d+$/.test(text) && satisfies(text, parseConstraint(value)!);
}

/** `current` is the locked version or, where Renovate finds none, the constraint as written. */
function heldBack(rules: PackageRule[], current: string, candidates: string[], name = "acme/acme") {
  const rule = rules.findLast(
    ({ matchPackageNames, matchCurrentVersion }) =>
      matchPackageNames.some((each) => admits(each, name)) && admits(matchCurrentVersion, current),
  );
  return candidates.filter((version) => rule && !admits(rule.allowedVersions, version));
}

function expectExactHolds(currents: string[]) {
  fc.assert(
    fc.property(histories, (lines) => {
      const bugs = lines.map(bugWith);
      const rules = holdBackRules(provider, bugs);
      for (const current of currents) {
        const installed = versions.findLast((version) => satisfies(version, parseConstraint(current)!))!;
        const later = versions.slice(versions.indexOf(installed) + 1);
        expect(heldBack(rules, current, later), current).toEqual(
          later.filter((version) => broughtBy(bugs, installed, version).length > 0),
        );
      }
    }),
    { seed: 1, numRuns: 300 },
  );
}

it("holds back exactly the releases that would bring a bug, from every installed version", () => {
  expectExactHolds(versions);
});

it("reads a pin with an equals sign where there is no locked version", () => {
  expectExactHolds([
    ...versions.map((version) => `= ${version}`),
    "=1.1.0",
    " =  1.1.0 ",
    "= 1.1",
    "1.10",
    "= 2",
  ]);
});

it("takes the newest release of a range as installed where there is no locked version", () => {
  expectExactHolds([
    ...versions.flatMap((version) => [`~> ${version}`, `<= ${version}`]),
    ...versions.slice(1).map((version) => `>= 1.0.0, < ${version}`),
    ...["~> 1.1", "~>2.0", "< 1.3.0", "< 1.12", ">=1.0,<2", "> 1.0.0, <= 1.2.0", ">= 2.0.0, < 3.0.0"],
  ]);
});

const rules = holdBackRules(provider, [bugWith(["introduced 2.1.0"])]);

it.each([">= 1.1.0", "> 1.1.0", "!= 1.1.0", "= 11.1.0", "= 1.1.10", "< 1.1.0, >= 1.0.0"])(
  "applies no rule to %s without a locked version",
  (constraint) => {
    expect(heldBack(rules, constraint, ["2.1.0"])).toEqual([]);
  },
);

it("covers a locked release that the catalog lacks", () => {
  expect(heldBack(rules, "1.3.0", ["2.0.1", "2.1.0"])).toEqual(["2.1.0"]);
});

it.each([
  ["acme/acme-beta", ["2.1.0"]],
  ["ACME/Acme", ["2.1.0"]],
  ["acme/acme-other", []],
  ["not-acme/acme", []],
])("holds back from %s: %j", (name, held) => {
  expect(heldBack(rules, "1.1.0", ["2.1.0"], name)).toEqual(held);
});

it("answers for a -beta twin as for its provider", async () => {
  expect(await renovatePreset({ provider: "acme/acme-beta", resource: [] })).toEqual(
    await renovatePreset({ provider: "acme/acme", resource: [] }),
  );
});

it("holds back the fixed range of a fault that later came back by design, and not the rest", async () => {
  const mended = ["introduced 1.1.0", "fixed 1.2.0"];
  const intended = widget({ resolution: "by-design", versions: events(...mended, "introduced 2.0.0") });
  vi.mocked(providerRecords).mockResolvedValueOnce([intended]);
  expect((await renovatePreset({ resource: [] })).packageRules).toEqual(
    holdBackRules(provider, [bugWith(mended)]),
  );
});
