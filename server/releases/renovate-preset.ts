import { z } from "zod";
import type { Provider } from "@/core/catalog/catalog";
import { stableVersions } from "@/core/versions/order";
import { carries, isClean, statusAt } from "@/core/versions/status";
import { type Advisable, bugsOf } from "@/core/versions/upgrade";
import { getProviders } from "../catalog/get-providers";
import { settings } from "../settings";
import { resourcesParameter } from "./check-upgrade";
import { requireNamedProvider } from "./find-provider";
import { providerParameter } from "./parameters";
import { providerRecords } from "./provider-records";

export const presetQuerySchema = z.object({
  provider: providerParameter.optional(),
  resource: resourcesParameter,
});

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

/** npm's syntax, which Renovate falls back on: Terraform's own has no "or". Null when nothing is held. */
function allowedRange(versions: string[], isHeld: (index: number) => boolean): string | null {
  const edges = versions.flatMap((version, index) => {
    if (isHeld(index) === (index > 0 && isHeld(index - 1))) return [];
    return isHeld(index) ? `<${version}` : `|| >=${version}`;
  });
  return edges.length > 0 ? edges.join(" ") : null;
}

/**
 * Someone who has a bug already gains nothing by waiting, so what is held back depends on the
 * installed version. Renovate keeps only the last `allowedVersions` that matches, so each stretch
 * of installed versions gets one rule that covers all bugs.
 */
export function holdBackRules({ source, releases }: Provider, bugs: readonly Advisable[]): PackageRule[] {
  const versions = stableVersions(releases);
  const timelines = bugs.map(({ id, versions: events }) => ({
    id,
    clean: versions.map((version) => isClean(statusAt(events, version))),
    carried: versions.map((version) => carries(events, version)),
  }));
  const stretches: { first: string; last: string; allowed: string | null; ids: string }[] = [];
  versions.forEach((installed, at) => {
    const ahead = timelines.filter(({ clean, carried }) => clean[at] && carried.includes(true, at));
    const allowed = allowedRange(
      versions,
      (index) => index > at && ahead.some(({ carried }) => carried[index]),
    );
    const ids = ahead.map(({ id }) => id).join(", ");
    const previous = stretches.at(-1);
    if (previous?.allowed === allowed) previous.last = installed;
    else stretches.push({ first: installed, last: installed, allowed, ids });
  });
  return stretches.flatMap(({ first, last, allowed, ids }) =>
    allowed === null
      ? []
      : {
          description: `Holds back releases of ${source} that bring ${ids}`,
          matchDatasources: ["terraform-provider"],
          matchPackageNames: [`/(^|\\/)${source.replace("/", "\\/")}$/i`],
          matchCurrentVersion: `>= ${first}, <= ${last}`,
          allowedVersions: allowed,
        },
  );
}

export async function renovatePreset({
  provider,
  resource,
}: z.output<typeof presetQuerySchema>): Promise<RenovatePreset> {
  const providers = provider ? [await requireNamedProvider(provider)] : await getProviders();
  const packageRules: PackageRule[] = [];
  for (const each of providers) {
    const bugs = bugsOf(await providerRecords(each.source, resource), resource).filter(
      // What is by design will never be fixed, so holding it back would stop upgrades for good.
      ({ severity, resolution }) => severity === "destroys-data" && resolution !== "by-design",
    );
    packageRules.push(...holdBackRules(each, bugs));
  }
  return {
    $schema: "https://docs.renovatebot.com/renovate-schema.json",
    description: `Holds back Terraform provider releases that bring a known destructive bug. See ${settings().publicUrl}/issues`,
    packageRules,
  };
}
