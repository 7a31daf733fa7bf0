import { recordChanges, type RecordChange } from "@/core/editing/record-changes";
import type { Actor } from "../accounts/actor";
import { requireMaintainer, requireSignedIn } from "../accounts/permissions";
import { requireRecord } from "../catalog/get-record";
import { db } from "../database/client";

export interface HistoryEntry {
  revision: number;
  /** ISO 8601. */
  at: string;
  actor: string;
  action: string;
  note: string | null;
  /** Against the revision before. Empty for the first. */
  changes: RecordChange[];
}

export interface History {
  /** The record's current revision. */
  revision: number;
  /** Newest first. */
  items: HistoryEntry[];
  next: number | null;
}

const PAGE = 25;

export async function recordHistory(actor: Actor, id: string, before?: number): Promise<History> {
  requireSignedIn(actor);
  const stored = await requireRecord(id);
  requireMaintainer(actor, stored.record.provider);
  const rows = await db().issueRevision.findMany({
    where: { issueId: id, revision: { lt: before ?? stored.revision + 1 } },
    orderBy: { revision: "desc" },
    take: PAGE + 1,
  });
  const items = rows.slice(0, PAGE).map(({ revision, at, actorName, action, note, data }, index) => {
    const previous = rows[index + 1];
    const changes = previous ? recordChanges(previous.data, data) : [];
    return { revision, at: at.toISOString(), actor: actorName, action, note, changes };
  });
  return {
    revision: stored.revision,
    items,
    next: rows.length > PAGE ? (items.at(-1)?.revision ?? null) : null,
  };
}
