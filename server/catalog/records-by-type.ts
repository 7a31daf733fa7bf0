import { matchesType } from "@/core/match/type-pattern";
import { db } from "../database/client";

/** `aws_*` for `aws_*_policy`: a wildcard is indexed under its fixed start. */
export function typeKey(pattern: string): string {
  const star = pattern.indexOf("*");
  return star < 0 ? pattern : pattern.slice(0, star + 1);
}

/** The keys of every pattern that could match the type. */
function candidateKeys(type: string): string[] {
  return [type, ...Array.from({ length: type.length + 1 }, (_, end) => `${type.slice(0, end)}*`)];
}

/** Ids of the records that name one of the types, outright or by a wildcard. Found by index. */
export async function recordIdsForTypes(types: readonly string[]): Promise<string[]> {
  if (types.length === 0) return [];
  const keys = [...new Set(types.flatMap(candidateKeys))];
  // One index look-up for each key, however many keys the planner is told of.
  const rows = await db().$queryRaw<{ issue_id: string; pattern: string }[]>`
    SELECT found.issue_id, found.pattern FROM unnest(${keys}::text[]) AS wanted(key),
    LATERAL (SELECT issue_id, pattern FROM issue_types WHERE key = wanted.key OFFSET 0) AS found`;
  const named = new Set(types);
  const matching = rows.filter(
    ({ pattern }) => named.has(pattern) || types.some((type) => matchesType(pattern, type)),
  );
  return [...new Set(matching.map((row) => row.issue_id))];
}
