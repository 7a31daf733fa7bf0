import { z } from "zod";
import type { Provider } from "@/core/catalog/catalog";
import { compareVersions, stableVersions } from "@/core/versions/order";
import { carries, isClean, statusAt } from "@/core/status/status";
import { type Advisable, bugsOf } from "@/core/status/upgrade";
import { getProviders, requireProvider } from "../catalog/get-providers";
import { remember } from "../catalog/remember";
import { settings } from "../settings";
import { resourcesParameter } from "./check-upgrade";

import { providerParameter } from "../catalog/parameters";
import { providerRecords } from "./provider-records";

export const presetQuerySchema = z.object({
  provider: providerParameter.optional(),
  resource: resourcesParameter,
});

type PresetQuery = z.output<typeof presetQuerySchema>;

export interface PackageRule {
  description: string;
  matchDatasources: string[];
  matchPackageNames: string[];
  matchCurrentVersion: string;
  allowedVersions: string;
}

export interface RenovatePreset {
  $schema: string;
  description: string;
  packageRules: PackageRule[];
}

/**
 * Renovate reads Terraform's constraints without `!=`, and they have no "or", so a gap takes a
 * regular expression. Where the latest release is held, so are those that we do not know yet.
 */
function allowedVersions(versions: string[], held: string[]): string {
  const oneOf = (list: string[]): string => `/^(${list.join("|").replaceAll(".", "\\.")})$/`;
  if (held.at(-1) !== versions.at(-1)) return `!${oneOf(held)}`;
  if (held[0] === versions.at(-held.length)) return `< ${held[0]}`;
  return oneOf(versions.filter((version) => !held.includes(version)));
}

/** A pattern for any of these versions, whose trailing zeros a constraint may leave out. */
function spellingsOf(versions: string[]): string {
  const patterns = versions.map((version) => version.replaceAll(".", "\\.").replace(/(\\\.0)+$/, "(\\.0)*"));
  return `v?(${patterns.join("|")})`;
}

/**
 * Where Renovate finds no locked version, it tests a rule's range against nothing but a bare `1.2.3`.
 * A regular expression is tested against the constraint as written, so this one spells out the
 * constraints for which `terraform init` selects one of `versions[first]` to `versions[last]`.
 */
function constraintsSelecting(versions: string[], first: number, last: number): string {
  const selected = versions.slice(first, last + 1);
  const upperBounds = new Set<string>();
  const series: string[] = [];
  selected.forEach((version, at) => {
    const next = versions[first + at + 1];
    if (next === undefined) return;
    upperBounds.add(next);
    const [major = 0, minor = 0] = version.split(".").map(Number);
    for (const [end, pattern] of [
      [`${major}.${minor + 1}.0`, `${major}\\.${minor}\\.\\d+`],
      [`${major + 1}.0.0`, `${major}\\.\\d+`],
    ] as const) {
      if (compareVersions(end, next) > 0) continue;
      upperBounds.add(end);
      series.push(pattern);
    }
  });
  const lowerBound = "(>[^,]*,\\s*)?";
  const forms = [
    `(=|${lowerBound}<=)?\\s*${spellingsOf(selected)}`,
    `${lowerBound}<\\s*${spellingsOf([...upperBounds])}`,
    ...(series.length > 0 ? [`~>\\s*v?(${series.join("|")})`] : []),
  ];
  return `/^\\s*(${forms.join("|")})\\s*$/`;
}

/**
 * Someone who has a bug already gains nothing by waiting, so what is held back depends on the
 * installed version. Renovate keeps only the last `allowedVersions` that matches, so each stretch
 * of installed versions gets one value that covers all bugs. It is set twice: by a range, which also
 * takes in releases that the catalog lacks, and by the constraints that select the stretch.
 */
export function holdBackRules({ source, releases }: Provider, bugs: readonly Advisable[]): PackageRule[] {
  const versions = stableVersions(releases);
  const timelines = bugs.map(({ id, versions: events }) => ({
    id,
    clean: versions.map((version) => isClean(statusAt(events, version))),
    carried: versions.map((version) => carries(events, version)),
  }));
  const stretches: { first: number; last: number; held: string[]; ids: string[] }[] = [];
  versions.forEach((installed, at) => {
    const ahead = timelines.filter(({ clean, carried }) => clean[at] && carried.includes(true, at));
    const held = versions.filter((_, index) => index > at && ahead.some(({ carried }) => carried[index]));
    const previous = stretches.at(-1);
    if (previous?.held.join() === held.join()) previous.last = at;
    else stretches.push({ first: at, last: at, held, ids: ahead.map(({ id }) => id) });
  });
  return stretches
    .filter(({ held }) => held.length > 0)
    .flatMap(({ first, last, held, ids }) =>
      [`>= ${versions[first]}, <= ${versions[last]}`, constraintsSelecting(versions, first, last)].map(
        (matchCurrentVersion) => ({
          description: `Holds back releases of ${source} that bring ${ids.join(", ")}`,
          matchDatasources: ["terraform-provider"],
          // A `-beta` twin shares the provider's releases.
          matchPackageNames: [`/(^|\\/)${source.replace("/", "\\/")}(-beta)?$/i`],
          matchCurrentVersion,
          allowedVersions: allowedVersions(versions.slice(first), held),
        }),
      ),
    );
}

/** What is by design will never be fixed, so holding it back would stop upgrades for good. An earlier range that was fixed still counts. */
function withoutIntended(bug: Advisable): Advisable {
  if (bug.resolution !== "by-design") return bug;
  return {
    ...bug,
    versions: bug.versions.slice(0, bug.versions.findLastIndex(({ event }) => event === "fixed") + 1),
  };
}

/** Every repository that extends the preset asks on every run, and the rules compare each release with each. */
const rulesFor = remember(async ({ provider, resource }: PresetQuery): Promise<PackageRule[]> => {
  const providers = provider ? [await requireProvider(provider.replace(/-beta$/, ""))] : await getProviders();
  const packageRules: PackageRule[] = [];
  for (const each of providers) {
    const bugs = bugsOf(await providerRecords(each.source, resource), resource)
      .filter(({ severity }) => severity === "destroys-data")
      .map(withoutIntended);
    packageRules.push(...holdBackRules(each, bugs));
  }
  return packageRules;
});

export async function renovatePreset(query: PresetQuery): Promise<RenovatePreset> {
  return {
    $schema: "https://docs.renovatebot.com/renovate-schema.json",
    description: `Holds back Terraform provider releases that bring a known destructive bug. See ${settings().publicUrl}/issues`,
    packageRules: await rulesFor(query),
  };
}
