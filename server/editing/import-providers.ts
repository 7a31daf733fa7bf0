import type { Provider, Release } from "@/core/catalog/catalog";
import { isSame } from "@/core/editing/record-changes";
import { newsIn, withReleases } from "@/core/editing/release-list";
import type { Actor } from "../accounts/actor";
import { getProviders } from "../catalog/get-providers";
import { detailsOf, type BundledProvider } from "../content-merge/merge-providers";
import { db } from "../database/client";
import { addProvider } from "./add-provider";
import { addReleases } from "./add-releases";
import { updateProvider } from "./update-provider";

export interface ProviderImport {
  /** As it will be. */
  provider: Provider;
  details: "new" | "changed" | "unchanged";
  /** Those that are new here, or get their date. */
  releases: Release[];
}

/** Details have no history, so an import overwrites only the bundled ones. */
async function isAsBundled(provider: Provider): Promise<boolean> {
  const { bundled } = await db().provider.findUniqueOrThrow({ where: { source: provider.source } });
  return bundled !== null && isSame(detailsOf(bundled as BundledProvider), detailsOf(provider));
}

/** What an import's providers add to this portal's. */
export async function planProviders(given: readonly Provider[]): Promise<ProviderImport[]> {
  const known = await getProviders();
  const plans: ProviderImport[] = [];
  for (const provider of given) {
    const stored = known.find(({ source }) => source === provider.source);
    if (!stored) {
      plans.push({ provider, details: "new", releases: provider.releases });
      continue;
    }
    const isChanged = !isSame(detailsOf(provider), detailsOf(stored)) && (await isAsBundled(stored));
    const releases = newsIn(provider.releases, stored.releases);
    if (!isChanged && releases.length === 0) continue;
    plans.push({
      provider: { ...(isChanged ? provider : stored), releases: withReleases(stored.releases, releases) },
      details: isChanged ? "changed" : "unchanged",
      releases,
    });
  }
  return plans;
}

export async function storeProviders(actor: Actor, plans: readonly ProviderImport[]): Promise<void> {
  for (const { provider, details, releases } of plans) {
    const { source } = provider;
    if (details === "new") await addProvider(actor, { source, ...detailsOf(provider) });
    if (details === "changed") await updateProvider(actor, source, detailsOf(provider));
    await addReleases(actor, source, releases);
  }
}
