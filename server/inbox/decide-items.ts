import { randomUUID } from "node:crypto";
import type { Outcome } from "@/core/inbox/item";
import { isUndecided } from "@/core/inbox/vocabulary";
import type { Actor } from "../accounts/actor";
import { requireMaintainer, requireSignedIn } from "../accounts/permissions";
import { lockCatalog } from "../catalog/catalog-revision";
import { Prisma, transaction, type Db } from "../database/client";
import { logDecision } from "./decision-log";
import { accept, answer, assign, dismiss, merge, reopen, type ItemChange } from "./decisions";
import { move, prepareMove, type PreparedMove } from "./move-item";
import { replyTo } from "./reply-to";
import type { Decision } from "./schemas";
import {
  asJson,
  findItem,
  listed,
  lockRow,
  requireAsSeen,
  requireItem,
  requireUndecided,
  stored,
  type StoredItem,
} from "./stored-item";
import { prepareUndo, undoDecision } from "./undo-decision";

/** By item id. */
type Moves = ReadonlyMap<string, PreparedMove | undefined>;

async function prepareMoves(actor: Actor, wanted: Decision): Promise<Moves> {
  const moves = new Map<string, PreparedMove | undefined>();
  for (const id of new Set(wanted.items)) {
    if (wanted.decision === "undo") moves.set(id, await prepareUndo(actor, await findItem(id), wanted.of));
    if (wanted.decision !== "move") continue;
    const item = await requireItem(actor, id);
    requireUndecided(item);
    moves.set(id, await prepareMove(item, wanted.provider));
  }
  return moves;
}

async function changeFor(
  tx: Db,
  actor: Actor,
  item: StoredItem,
  wanted: Decision,
  moves: Moves,
): Promise<ItemChange> {
  if (wanted.decision === "undo")
    return undoDecision(tx, actor, item, { id: wanted.of, prepared: moves.get(item.id) });
  requireMaintainer(actor, item.provider);
  if (wanted.decision === "reopen") {
    requireAsSeen(item, wanted.seen?.[item.id]);
    return reopen(tx, actor, item);
  }
  requireUndecided(item);
  switch (wanted.decision) {
    case "accept":
      return accept(tx, actor, item);
    case "merge":
      return merge(actor, item, typeof wanted.into === "string" ? wanted.into : wanted.into[item.id]);
    case "dismiss":
      return dismiss(tx, actor, item);
    case "assign":
      return assign(item, wanted.assignee);
    case "move":
      return move(item, moves.get(item.id));
    default:
      return answer(item, wanted.decision);
  }
}

async function decideItem(
  tx: Db,
  actor: Actor,
  item: StoredItem,
  wanted: Decision,
  moves: Moves,
): Promise<StoredItem> {
  const { undo, ...change } = await changeFor(tx, actor, item, wanted, moves);
  const decided = change.state && !isUndecided(change.state);
  const row = await tx.inboxItem.update({
    where: { id: item.id },
    data: {
      ...(change.state && {
        undo: undo ? asJson(undo) : Prisma.DbNull,
        note: ("note" in wanted && wanted.note) || null,
        decidedBy: decided ? actor.name : null,
        decidedAt: decided ? new Date() : null,
      }),
      ...change,
    },
  });
  return stored(row);
}

/** One decision on one item or many, in the order given: all of them or none. */
export async function decideItems(actor: Actor, wanted: Decision): Promise<Outcome> {
  requireSignedIn(actor);
  const id = randomUUID();
  const moves = await prepareMoves(actor, wanted);
  const items = await transaction(async (tx) => {
    // Taken before any item's, it also keeps two bulk decisions from waiting on each other.
    await lockCatalog(tx);
    const done: StoredItem[] = [];
    for (const itemId of new Set(wanted.items)) {
      await lockRow(tx, itemId);
      const before = await findItem(itemId);
      const after = await decideItem(tx, actor, before, wanted, moves);
      await logDecision(tx, actor, { id, decision: wanted.decision }, [before, after]);
      done.push(after);
    }
    return done;
  });
  const replies = await Promise.all(items.map(replyTo));
  const summaries = await listed(items);
  return { id, items: summaries.map((item, index) => ({ ...item, reply: replies[index] ?? null })) };
}
