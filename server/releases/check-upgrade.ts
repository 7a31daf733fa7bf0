import { z } from "zod";
import { typePrefixOf } from "@/core/match/type-pattern";
import { compareVersions } from "@/core/versions/order";
import { fixedIn } from "@/core/versions/status";
import { broughtBy, bugsOf, checkUpgrade, constraintFrom, type UpgradeCheck } from "@/core/versions/upgrade";
import { AppError } from "../http/app-error";
import type { ListedRecord } from "../search/listed-record";
import { requireNamedProvider } from "./find-provider";
import { latestRelease } from "./list-providers";
import { providerParameter, resourceParameter, versionParameter } from "./parameters";
import { providerRecords } from "./provider-records";

export const resourcesParameter = z.array(resourceParameter).max(500).default([]).meta({
  description: "Resource types in use. With none, every record of the provider counts.",
});

export const upgradeQuerySchema = z.object({
  provider: providerParameter,
  from: versionParameter,
  to: versionParameter.optional().meta({ description: "By default the latest stable release known." }),
  resource: resourcesParameter,
});

export interface UpgradeAnswer extends UpgradeCheck<ListedRecord> {
  provider: string;
  from: string;
  to: string;
  /** What `recommended` brings, where no release avoids every known issue. */
  brings: ListedRecord[];
  /** A constraint from `recommended` that skips bad releases. */
  constraint: string | null;
  /** What the answer rests on. */
  basis: { records: number; latestRelease: string | null };
  warnings: string[];
}

export async function answerUpgrade(query: z.output<typeof upgradeQuerySchema>): Promise<UpgradeAnswer> {
  const provider = await requireNamedProvider(query.provider);
  const { source, releases } = provider;
  const latest = latestRelease(provider)?.version ?? null;
  const { from, resource: types } = query;
  const to = query.to ?? latest;
  if (!to) throw new AppError(400, `to: is needed, since no stable release of ${source} is known`);

  const bugs = bugsOf(await providerRecords(source, types), types).map((bug) => ({
    ...bug,
    fixedIn: fixedIn(bug.versions, releases, to),
  }));
  const check = checkUpgrade({ records: bugs, releases, from, to, types });
  const { recommended } = check;
  const unlisted = [...new Set([from, to])].filter(
    (version) => !releases.some((release) => release.version === version),
  );
  const foreign = types.filter((type) => typePrefixOf(type) !== provider.typePrefix);
  return {
    provider: source,
    from,
    to,
    ...check,
    fixed: check.fixed.map((bug) => ({ ...bug, fixedIn: fixedIn(bug.versions, releases, from) })),
    brings: recommended ? broughtBy(bugs, from, recommended) : [],
    constraint: recommended && constraintFrom(recommended, releases, bugs),
    basis: { records: bugs.length, latestRelease: latest },
    warnings: [
      ...unlisted.map((version) => `${version} is not a release of ${source} that the catalog knows.`),
      ...(compareVersions(to, from) < 0 ? [`Going from ${from} to ${to} is a downgrade.`] : []),
      ...(foreign.length > 0
        ? [`These types do not look like those of ${source}: ${foreign.join(", ")}.`]
        : []),
    ],
  };
}
