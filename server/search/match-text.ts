import { db, Prisma } from "../database/client";
import type { Cell } from "./count-facets";
import type { Place } from "./cursor";
import { filterSql } from "./filter-sql";
import { type ParsedQuery, parseQuery, type Term } from "./parse-query";
import { remember } from "../catalog/remember";
import type { Filters } from "./search-query";

/** No more than this many matches are ranked, so a common word costs the same in any catalog. */
export const MOST_MATCHES = 500;

export type Match = Cell & Place & { types: string[] };

export interface Matches {
  /** Best first. */
  rows: Match[];
  /** There were more than `MOST_MATCHES`. */
  capped: boolean;
  /** No record has every term, so these have at least half of them. */
  loose: boolean;
  corrections: ParsedQuery["corrections"];
}

const tsquery = (text: string): Prisma.Sql => Prisma.sql`to_tsquery('english', ${text})`;

/** `score` counts down, with a record's place in the list to break ties. */
function ranked(candidates: Prisma.Sql, score: Prisma.Sql): Promise<Match[]> {
  return db().$queryRaw<Match[]>`
    SELECT id, provider, symptom, severity, resolution, types, 1 AS count,
      rank - 100 * round(1000 * (${score}))::int AS rank
    FROM (${candidates} LIMIT ${MOST_MATCHES + 1}) AS candidates`;
}

function has({ text, ids }: Term): Prisma.Sql {
  const listed = Prisma.sql`id = ANY(${ids}::text[])`;
  return text === null ? listed : Prisma.sql`(document @@ ${tsquery(text)} OR ${listed})`;
}

/**
 * Matches in a headline are taken first, so they are the last to be lost to the cap. Records that
 * have a term only by their id come after all that have its words.
 */
function withEveryTerm({ terms, phrase, asType }: ParsedQuery, where: Prisma.Sql): Promise<Match[]> {
  const all = tsquery(terms.flatMap(({ text }) => text ?? []).join(" & "));
  const within = Prisma.join([where, ...terms.filter(({ text }) => text === null).map(has)], " AND ");
  return ranked(
    Prisma.sql`SELECT * FROM search_entries WHERE headline @@ ${all} AND ${within}
      UNION ALL SELECT * FROM search_entries WHERE document @@ ${all} AND NOT (headline @@ ${all}) AND ${within}
      UNION ALL SELECT * FROM search_entries WHERE id = ANY(${terms.flatMap(({ ids }) => ids)}::text[])
        AND NOT (document @@ ${all}) AND ${Prisma.join([where, ...terms.map(has)], " AND ")}`,
    Prisma.sql`coalesce(2 + 1.0 / array_position(types, ${asType}::text), 0) + (headline @@ ${all})::int
      + (document @@ ${all})::int + (document @@ ${tsquery(phrase)})::int + ts_rank(document, ${all})`,
  );
}

/** For a pasted error, which holds the user's own names among the words that we know. */
async function withMostTerms({ terms }: ParsedQuery, where: Prisma.Sql): Promise<Match[]> {
  const texts = terms.flatMap(({ text }) => text ?? []);
  if (texts.length === 0) return [];
  const any = tsquery(texts.join(" | "));
  const hits = Prisma.join(
    texts.map((text) => Prisma.sql`(document @@ ${tsquery(text)})::int`),
    " + ",
  );
  return ranked(
    Prisma.sql`SELECT * FROM (SELECT * FROM search_entries WHERE document @@ ${any} AND ${where}
      LIMIT ${MOST_MATCHES * 4}) AS nearby WHERE 2 * (${hits}) >= ${terms.length}`,
    Prisma.sql`${hits} + ts_rank(document, ${any})`,
  );
}

export function comparePlaces(a: Place, b: Place): number {
  return a.rank - b.rank || Number(a.id > b.id) - Number(a.id < b.id);
}

export const matchText = remember(async (filters: Filters): Promise<Matches> => {
  const query = await parseQuery(filters.q ?? "");
  const where = await filterSql(filters);
  const strict = query.terms.length > 0 ? await withEveryTerm(query, where) : [];
  const rows = strict.length === 0 && query.terms.length > 1 ? await withMostTerms(query, where) : strict;
  return {
    rows: rows.sort(comparePlaces).slice(0, MOST_MATCHES),
    capped: rows.length > MOST_MATCHES,
    loose: rows.length > strict.length,
    corrections: query.corrections,
  };
});
