import type { Provider, Release } from "@/core/catalog/catalog";
import { isPrerelease } from "@/core/versions/order";
import { getProviders } from "../catalog/get-providers";
import { perRevision } from "../catalog/per-revision";
import { db } from "../database/client";

export interface ProviderSummary extends Provider {
  /** The highest stable release. */
  latest: Release | null;
  records: number;
  /** Records that are open, or whose fix is not yet released. */
  unfixed: number;
}

export function latestRelease({ releases }: Provider): Release | null {
  return releases.findLast(({ version }) => !isPrerelease(version)) ?? null;
}

/** Those with most records first. */
export const listProviders = perRevision(async (): Promise<ProviderSummary[]> => {
  const counts = await db().$queryRaw<{ provider: string; records: number; unfixed: number }[]>`
    SELECT provider, count(*)::int AS records,
      count(*) FILTER (WHERE resolution IN ('open', 'fix-merged'))::int AS unfixed
    FROM search_entries GROUP BY provider`;
  return (await getProviders())
    .map((provider) => {
      const { records = 0, unfixed = 0 } = counts.find((row) => row.provider === provider.source) ?? {};
      return { ...provider, latest: latestRelease(provider), records, unfixed };
    })
    .sort((a, b) => b.records - a.records);
});
