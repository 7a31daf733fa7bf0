import { patchRecord, type RecordPatch } from "@/core/editing/record-patch";
import { isSubmission, type ItemState } from "@/core/inbox/vocabulary";
import type { Actor } from "../accounts/actor";
import { requireRecord } from "../catalog/get-record";
import { resolveConflict } from "../records/resolve-conflict";
import type { Db } from "../database/client";
import { AppError } from "../http/app-error";
import type { Analysis } from "../workers/tasks/analyse-text";
import { assignableTo } from "./assignable-to";
import { acceptancePatch, changeRecord, stalenessOf } from "./change-record";
import { keepShared } from "./keep-shared";
import type { StoredItem } from "./stored-item";
import { survivingRecord } from "./surviving-record";

/** Each decision on one locked item. It makes any change to the record, and gives the item's new fields. */

export interface ItemChange extends Partial<Analysis> {
  state?: ItemState;
  recordId?: string | null;
  assigneeId?: string | null;
  undo?: RecordPatch | null;
  note?: string | null;
  decidedBy?: string | null;
  decidedAt?: Date | string | null;
}

export function refuse({ title }: StoredItem, why: string, status: 409 | 422 = 422): never {
  throw new AppError(status, `"${title}": ${why}.`);
}

export async function accept(tx: Db, actor: Actor, item: StoredItem): Promise<ItemChange> {
  if (!item.recordId) return { state: "confirmed" };
  if (item.kind === "conflict") {
    await resolveConflict(tx, item.key ?? "", "bundled", actor);
    return { state: "accepted" };
  }
  const stored = await survivingRecord(item.recordId);
  const stale = stalenessOf(item, stored.record);
  if (stale) refuse(item, stale, 409);
  const undo = await changeRecord(actor, stored, {
    patch: acceptancePatch(item, stored.record),
    action: item.kind === "proposal" ? "record.accept-proposal" : "record.accept-report",
    note: item.kind === "proposal" ? item.title : `Reported on ${item.version}`,
  });
  return { state: "accepted", recordId: stored.record.id, undo };
}

export async function merge(actor: Actor, item: StoredItem, into: string | undefined): Promise<ItemChange> {
  if (!isSubmission(item.kind)) refuse(item, "only a report or a thread can be merged");
  if (!into) refuse(item, "`into` names no record for it");
  const stored = await survivingRecord(into);
  if (stored.record.resolution === "withdrawn") refuse(item, `"${stored.record.id}" is withdrawn`);
  const undo = await changeRecord(actor, stored, {
    patch: { add: { duplicates: item.url ? [item.url] : [] } },
    action: "record.add-duplicate",
    note: item.url ?? "",
  });
  return { state: "merged", recordId: stored.record.id, undo };
}

export async function dismiss(tx: Db, actor: Actor, item: StoredItem): Promise<ItemChange> {
  if (item.kind === "conflict") await resolveConflict(tx, item.key ?? "", "local", actor);
  return { state: "dismissed" };
}

export function answer(item: StoredItem, state: "not-a-bug" | "needs-information"): ItemChange {
  if (item.kind === "proposal" || item.kind === "conflict")
    refuse(item, `a ${item.kind} is either accepted or dismissed`);
  return { state };
}

export async function assign(item: StoredItem, assigneeId: string | null): Promise<ItemChange> {
  const people = await assignableTo(item.provider);
  if (assigneeId && !people.some(({ id }) => id === assigneeId))
    refuse(item, "that person does not look after its provider");
  return { assigneeId };
}

/** Takes back what the decision did to the record. A record that was written from the item stays. */
export async function reopen(tx: Db, actor: Actor, item: StoredItem): Promise<ItemChange> {
  if (item.kind === "conflict" && item.state !== "open") {
    refuse(item, "a settled conflict cannot be reopened; revert the record in its history", 409);
  }
  if (item.undo && item.recordId) {
    const stored = await requireRecord(item.recordId);
    const { id, duplicateOf } = stored.record;
    if (duplicateOf)
      refuse(item, `"${id}" has since been merged into "${duplicateOf}"; undo that first`, 409);
    const { upstream } = await keepShared(tx, patchRecord(stored.record, item.undo).record, item.id);
    const duplicates = item.undo.remove?.duplicates?.filter((url) => !upstream.duplicates.includes(url));
    await changeRecord(actor, stored, {
      patch: { ...item.undo, remove: { ...item.undo.remove, duplicates } },
      action: "record.undo-decision",
      note: item.url ?? "",
    });
  }
  return { state: "open", undo: null, recordId: isSubmission(item.kind) ? null : item.recordId };
}
