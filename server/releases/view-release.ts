import type { Provider, Release } from "@/core/catalog/catalog";
import { parseVersion } from "@/core/versions/order";
import { fixInView } from "@/core/status/in-view";
import { carries } from "@/core/status/status";
import { isLiveBug } from "@/core/catalog/resolution";
import { getProvider } from "../catalog/get-providers";
import { factsOfRelease, type FactsView } from "../facts/view-facts";
import type { ListedRecord } from "../search/listed-record";
import { providerRecords } from "./provider-records";
import { changesByRelease, type ReleaseChanges } from "./release-changes";

export interface ReleaseView extends ReleaseChanges<ListedRecord>, FactsView {
  provider: Provider;
  release: Release;
  previous: Release | undefined;
  next: Release | undefined;
  /** How many bugs it has, or follows with no fix known. */
  carried: number;
}

export async function viewRelease(source: string, typed: string): Promise<ReleaseView | null> {
  const provider = await getProvider(source);
  const index = provider?.releases.findIndex(({ version }) => version === parseVersion(typed)) ?? -1;
  const release = provider?.releases[index];
  if (!provider || !release) return null;
  const { version } = release;
  const records = await providerRecords(provider.source);
  const { fixed = [], introduced = [] } = changesByRelease(provider, records).get(version) ?? {};
  const seenFromHere = (record: ListedRecord): ListedRecord => ({
    ...record,
    fixedIn: fixInView(record.versions, provider.releases, version),
  });
  return {
    provider,
    release,
    previous: provider.releases[index - 1],
    next: provider.releases[index + 1],
    fixed: fixed.map(seenFromHere),
    introduced: introduced.map(seenFromHere),
    carried: records.filter((record) => isLiveBug(record) && carries(record.versions, version)).length,
    ...(await factsOfRelease(provider, version)),
  };
}
