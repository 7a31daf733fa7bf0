import type { IssueRecord } from "@/core/catalog/record";
import { affectedRanges } from "@/core/versions/status";
import { db } from "../database/client";

const MOST_CHANGES = 50;

export interface StatusChange extends Pick<
  IssueRecord,
  "id" | "title" | "provider" | "summary" | "resolution" | "versions"
> {
  revision: number;
  at: Date;
  workarounds: number;
}

export type FeedScope = { provider: string } | { ids: string[] };

/** What subscribers hear of. A reworded sentence, or one more release on which it was seen, is not news. */
function statusOf({ resolution, versions }: StatusChange): string {
  const fixes = versions.filter(({ event }) => event === "fixed").map(({ version }) => version);
  return [resolution, affectedRanges(versions).length, ...fixes.sort()].join();
}

/** Each new record and each change of status, newest first. */
export async function statusChanges(scope: FeedScope): Promise<StatusChange[]> {
  const recent = await db().issue.findMany({
    where: "ids" in scope ? { id: { in: scope.ids } } : scope,
    select: { id: true },
    orderBy: [{ updatedAt: "desc" }, { id: "asc" }],
    take: MOST_CHANGES * 4,
  });
  const history = await db().$queryRaw<StatusChange[]>`
    SELECT issue_id AS id, revision, at, title, provider, summary, resolution, versions,
      json_array_length(workarounds) AS workarounds
    FROM issue_revisions, json_to_record(data) AS record(
      title text, provider text, summary text, resolution text, versions json, workarounds json)
    WHERE issue_id = ANY(${recent.map(({ id }) => id)}::text[]) ORDER BY issue_id, revision`;
  return history
    .filter((change, index) => {
      const before = history[index - 1];
      return before?.id !== change.id || statusOf(before) !== statusOf(change);
    })
    .sort((a, b) => b.at.getTime() - a.at.getTime() || b.revision - a.revision)
    .slice(0, MOST_CHANGES);
}
