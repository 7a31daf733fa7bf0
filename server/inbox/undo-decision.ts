import { isSubmission } from "@/core/inbox/vocabulary";
import type { Actor } from "../accounts/actor";
import { requireMaintainer } from "../accounts/permissions";
import type { Db } from "../database/client";
import { assignableTo } from "./assignable-to";
import { requireLastDecision, type LoggedDecision, type Standing } from "./decision-log";
import { accept, merge, reopen, type ItemChange } from "./decisions";
import { move, readUnder, type PreparedMove } from "./move-item";
import type { StoredItem } from "./stored-item";

/** Permission goes by where the item was, so that a move to someone else's inbox can be taken back. */
async function requireUndoable(actor: Actor, item: StoredItem, id: string): Promise<LoggedDecision> {
  const logged = await requireLastDecision(actor, item, id);
  requireMaintainer(actor, logged.before.provider);
  return logged;
}

export async function prepareUndo(
  actor: Actor,
  item: StoredItem,
  id: string,
): Promise<PreparedMove | undefined> {
  const { decision, before } = await requireUndoable(actor, item, id);
  return decision === "move" ? readUnder(item, before) : undefined;
}

/** Makes the change to the record again that reopening took back. */
async function decideAgain(tx: Db, actor: Actor, item: StoredItem, before: Standing): Promise<ItemChange> {
  if (before.state === "merged") return merge(actor, item, before.recordId ?? undefined);
  return before.state === "accepted" && !isSubmission(item.kind) ? accept(tx, actor, item) : {};
}

/** Puts the item, and its record, back as the decision of this id found them. */
export async function undoDecision(
  tx: Db,
  actor: Actor,
  item: StoredItem,
  { id, prepared }: { id: string; prepared: PreparedMove | undefined },
): Promise<ItemChange> {
  const { decision, before } = await requireUndoable(actor, item, id);
  const { provider, version, assigneeId: former, ...verdict } = before;
  const assigneeId = (await assignableTo(provider)).some((person) => person.id === former) ? former : null;
  if (decision === "assign") return { assigneeId };
  if (decision === "move") return { ...move(item, prepared), provider, version, assigneeId };
  if (decision === "reopen") return { ...verdict, ...(await decideAgain(tx, actor, item, before)) };
  return { ...(await reopen(tx, actor, item)), ...verdict };
}
