import { db, Prisma } from "../database/client";
import { type Cell, countTypes, type FacetCount, passes } from "./count-facets";
import type { Cursor, Place } from "./cursor";
import { filterSql } from "./filter-sql";
import { comparePlaces, type Matches, matchText } from "./match-text";
import { remember } from "./remember";
import type { Filters } from "./search-query";

/** Resource types are counted only in a list this short: it takes a visit to every record. */
const MOST_COUNTED_BY_TYPE = 2000;

/** The records that some filters select, whether ranked by text or listed. */
export interface Selection extends Omit<Matches, "rows"> {
  /** Before the facets' own filters. */
  cells: Cell[];
  types: (total: number) => Promise<FacetCount[]>;
  /** Up to `limit` places on the cursor's side, nearest first. */
  places: (cursor: Cursor | null, limit: number) => Promise<Place[]>;
}

/** One scan for each revision gives the counts for every combination of facets. */
const countCells = remember(
  async (filters: Filters): Promise<Cell[]> => db().$queryRaw<Cell[]>`
    SELECT provider, symptom, severity, resolution, count(*)::int AS count
    FROM search_entries WHERE ${await filterSql(filters)} GROUP BY 1, 2, 3, 4`,
);

const countListedTypes = remember(async (filters: Filters): Promise<FacetCount[]> => {
  const rows = await db().$queryRaw<{ types: string[] }[]>`
    SELECT types FROM search_entries WHERE ${await filterSql(filters)}`;
  return countTypes(rows.map(({ types }) => types));
});

async function listedPlaces(filters: Filters, cursor: Cursor | null, limit: number): Promise<Place[]> {
  const [beyond, order] = cursor?.side === "before" ? ["<", "DESC"] : [">", "ASC"];
  const past = cursor
    ? Prisma.sql`AND (rank, id) ${Prisma.raw(beyond)} (${cursor.rank}, ${cursor.id})`
    : Prisma.empty;
  return db().$queryRaw<Place[]>`
    SELECT rank, id FROM search_entries WHERE ${await filterSql(filters)} ${past}
    ORDER BY ${Prisma.raw(`rank ${order}, id ${order}`)} LIMIT ${limit}`;
}

async function selectByText(filters: Filters, revision: string): Promise<Selection> {
  const { q, resource, version } = filters;
  const broad = await matchText({ q, resource, version }, revision);
  // What the cap cut off may be just what the facets ask for.
  const { rows, ...outcome } = broad.capped ? await matchText(filters, revision) : broad;
  const selected = rows.filter((row) => passes(row, filters));
  return {
    ...outcome,
    cells: rows,
    types: async () => countTypes(selected.map(({ types }) => types)),
    places: async (cursor, limit) => {
      if (!cursor) return selected.slice(0, limit);
      return cursor.side === "after"
        ? selected.filter((row) => comparePlaces(row, cursor) > 0).slice(0, limit)
        : selected
            .filter((row) => comparePlaces(row, cursor) < 0)
            .reverse()
            .slice(0, limit);
    },
  };
}

export async function selectRecords(filters: Filters, revision: string): Promise<Selection> {
  if (filters.q) return selectByText(filters, revision);
  return {
    capped: false,
    loose: false,
    corrections: [],
    cells: await countCells({ resource: filters.resource, version: filters.version }, revision),
    types: async (total) => (total > MOST_COUNTED_BY_TYPE ? [] : countListedTypes(filters, revision)),
    places: (cursor, limit) => listedPlaces(filters, cursor, limit),
  };
}
