import type { IssueRecord } from "@/core/catalog/record";
import { db } from "../database/client";

/** Accepted reports that each workaround worked. They follow its summary, so a rewritten one starts again. */
export async function countConfirmations({
  id,
  workarounds,
}: Pick<IssueRecord, "id" | "workarounds">): Promise<number[]> {
  if (workarounds.length === 0) return [];
  const rows = await db().$queryRaw<{ summary: string; count: number }[]>`
    SELECT details->>'workaround' AS summary, count(*)::int AS count FROM inbox_items
    WHERE record_id = ${id} AND kind = 'workaround-worked' AND state = 'accepted' GROUP BY 1`;
  return workarounds.map(({ summary }) => rows.find((row) => row.summary === summary)?.count ?? 0);
}
