import type { Actor } from "../accounts/actor";
import { writeAudit } from "../audit/write-audit";
import { db, type Db } from "../database/client";
import { AppError } from "../http/app-error";
import type { Decision } from "./schemas";
import type { StoredItem } from "./stored-item";

/** An item's audit rows say what each decision found and what it left, which is what an undo needs. */

/** All that decisions change in an item. */
export type Standing = Pick<
  StoredItem,
  "state" | "recordId" | "assigneeId" | "provider" | "version" | "note" | "decidedBy"
> & { decidedAt: string | null };

interface Detail extends Standing {
  /** The same for every item of one request. */
  decisionId: string;
  before: Standing;
}

export interface LoggedDecision {
  decision: Decision["decision"];
  before: Standing;
}

const NOT_DECISIONS = ["item.file", "item.refresh"];

function standingOf(item: StoredItem): Standing {
  const { state, recordId, assigneeId, provider, version, note, decidedBy } = item;
  const decidedAt = item.decidedAt?.toISOString() ?? null;
  return { state, recordId, assigneeId, provider, version, note, decidedBy, decidedAt };
}

export async function logDecision(
  tx: Db,
  actor: Actor,
  { id, decision }: { id: string; decision: Decision["decision"] },
  [before, after]: [StoredItem, StoredItem],
): Promise<void> {
  const detail: Detail = { ...standingOf(after), decisionId: id, before: standingOf(before) };
  await writeAudit(tx, {
    actor,
    action: `item.${decision}`,
    subject: { type: "item", id: after.id },
    detail,
  });
}

/** The actor's decision of this id, provided that it is the last on the item that has not been undone. */
export async function requireLastDecision(
  actor: Actor,
  item: StoredItem,
  id: string,
): Promise<LoggedDecision> {
  const rows = await db().auditEntry.findMany({
    where: { subjectType: "item", subjectId: item.id, action: { notIn: NOT_DECISIONS } },
    orderBy: { id: "asc" },
  });
  const inForce: typeof rows = [];
  for (const row of rows) {
    if (row.action === "item.undo") inForce.pop();
    else inForce.push(row);
  }
  const own = inForce.find(
    ({ actorId, detail }) => actorId === actor.id && (detail as Partial<Detail> | null)?.decisionId === id,
  );
  if (!own) throw new AppError(409, "That is no decision of yours on this item, or it is undone already.");
  const last = inForce.at(-1) ?? own;
  if (last !== own) throw new AppError(409, `${last.actorName} has decided "${item.title}" since.`);
  const { before, state } = own.detail as unknown as Detail;
  // An answer upstream reopens an item, and a sync withdraws one, with no decision.
  if (state !== item.state) throw new AppError(409, `"${item.title}" has become ${item.state} since.`);
  return { decision: own.action.replace("item.", "") as Decision["decision"], before };
}
