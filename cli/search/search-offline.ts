import { providerNamed } from "@/core/catalog/find-provider";
import { isLiveBug } from "@/core/catalog/resolution";
import { matchesAnyType } from "@/core/catalog/type-pattern";
import { loadGuides } from "@/core/parts/guides";
import { catalogOfProviders } from "@/core/parts/load-selection";
import { readCatalog } from "@/core/parts/source";
import { searchCatalog } from "@/core/search/search-catalog";
import { searchFacts } from "@/core/search/search-facts";
import {
  GUIDES_BESIDE_RECORDS,
  listedGuide,
  searchGuides,
  type ListedGuide,
} from "@/core/search/search-guides";
import type { ToldFact } from "@/core/search/tell-facts";
import { listingOf, type Listing } from "@/core/status/listing";
import { carries } from "@/core/status/status";
import { catalogAge } from "../catalog/catalog-age";
import type { LocalCatalog } from "../catalog/local-catalog";

export interface Filters {
  provider?: string;
  resource?: string;
  affects?: string;
  limit: number;
}

export interface Found {
  items: Listing[];
  total: number;
  facts: ToldFact[];
  guides: ListedGuide[];
  footer: string;
}

export async function searchOffline(
  { source, portalUrl, origin }: LocalCatalog,
  query: string,
  { provider, resource, affects, limit }: Filters,
): Promise<Found> {
  const { records, providers, updated } = await catalogOfProviders(source, (all) =>
    provider ? [providerNamed(all, provider)] : all,
  );
  const found = searchCatalog(records, query)
    .filter((record) => !resource || matchesAnyType(record.resourceTypes, resource.trim().toLowerCase()))
    .filter((record) => !affects || (isLiveBug(record) && carries(record.versions, affects)));
  const items = found.slice(0, limit).map((record) => listingOf(record, providers, portalUrl, affects));
  const facts = await searchFacts(source, query, provider && providers[0]?.source);
  const guides = searchGuides(await readCatalog(source, loadGuides), query)
    .slice(0, GUIDES_BESIDE_RECORDS)
    .map((guide) => listedGuide(guide, portalUrl));
  return { items, total: found.length, facts, guides, footer: catalogAge(updated, origin) };
}
