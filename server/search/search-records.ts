import { searchFacts } from "@/core/search/search-facts";
import { GUIDES_BESIDE_RECORDS, type ListedGuide } from "@/core/search/search-guides";
import type { ToldFact } from "@/core/search/tell-facts";
import { databaseSource } from "../delivery/database-source";
import { catalogRevision } from "../catalog/catalog-revision";
import { getProviders } from "../catalog/get-providers";
import { findProvider } from "@/core/catalog/find-provider";
import { countFacet, type FacetCount } from "./count-facets";
import { countVersions } from "./count-versions";
import { type Cursor, type Place, readCursor, writeCursor } from "./cursor";
import { findGuides } from "./find-guides";
import { getListedByIds, type ListedRecord } from "./listed-record";
import type { Facet, Filters, SearchQuery } from "./search-query";
import { type Selection, selectRecords } from "./select-records";

export interface SearchResult extends Pick<Selection, "capped" | "loose" | "corrections"> {
  items: ListedRecord[];
  /** On the first page: what releases changed in a type or an argument that the text names. */
  facts: ToldFact[];
  /** On the first page: the guides that the text fits best. */
  guides: ListedGuide[];
  total: number;
  /** How many results come before these. */
  offset: number;
  next: string | null;
  previous: string | null;
  counts: Record<Facet | "resource" | "version", FacetCount[]>;
}

type Paging = Pick<SearchResult, "offset" | "next" | "previous"> & { places: Place[] };

async function pageOf(selection: Selection, cursor: Cursor | null, limit: number): Promise<Paging> {
  const found = await selection.places(cursor, limit + 1);
  const hasMore = found.length > limit;
  const backwards = cursor?.side === "before";
  if (backwards && !hasMore) return pageOf(selection, null, limit);

  const places = backwards ? found.slice(0, limit).reverse() : found.slice(0, limit);
  const [first, last] = [places[0], places.at(-1)];
  const offset = cursor?.offset ?? 0;
  return {
    places,
    offset,
    next:
      last && (hasMore || backwards) ? writeCursor({ ...last, side: "after", offset: offset + limit }) : null,
    previous:
      first && cursor ? writeCursor({ ...first, side: "before", offset: Math.max(0, offset - limit) }) : null,
  };
}

/** Like every facet, counted without its own filter. The chosen type is always there, to be turned off. */
async function countResources(
  { resource, ...others }: Filters,
  { types, total }: Selection,
  revision: string,
): Promise<FacetCount[]> {
  if (!resource) return types;
  const counts = (await selectRecords(others, revision)).types;
  return counts.some(({ value }) => value === resource)
    ? counts
    : [{ value: resource, count: total }, ...counts];
}

/** One page of records with the counts for every filter: best match first, or with no text worst first. */
export async function searchRecords({ limit, cursor, ...given }: SearchQuery): Promise<SearchResult> {
  const start = cursor ? readCursor(cursor) : null;
  const { revision } = await catalogRevision();
  const provider = given.provider && findProvider(await getProviders(revision), given.provider)?.source;
  const filters = { ...given, provider: provider ?? given.provider };

  const selection = await selectRecords(filters, revision);
  const { cells, total, capped, loose, corrections } = selection;
  const { places, ...paging } = await pageOf(selection, start, limit);
  return {
    items: await getListedByIds(
      places.map(({ id }) => id),
      revision,
      filters.version,
    ),
    facts: start ? [] : await searchFacts(databaseSource, filters.q ?? "", filters.provider),
    guides:
      start || !filters.q ? [] : (await findGuides(filters.q, revision)).slice(0, GUIDES_BESIDE_RECORDS),
    total,
    ...paging,
    capped,
    loose,
    corrections,
    counts: {
      provider: countFacet(cells, filters, "provider"),
      resource: await countResources(filters, selection, revision),
      version: await countVersions(filters, revision),
      symptom: countFacet(cells, filters, "symptom"),
      severity: countFacet(cells, filters, "severity"),
      resolution: countFacet(cells, filters, "resolution"),
    },
  };
}
