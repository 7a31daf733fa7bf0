import type { Resolution } from "@/core/catalog/vocabulary";
import { patchRecord, type RecordPatch } from "@/core/editing/record-patch";
import type { Actor } from "../accounts/actor";
import { requireMaintainer, requireSignedIn } from "../accounts/permissions";
import { lockCatalog } from "../catalog/catalog-revision";
import { requireRecord, type StoredRecord } from "../catalog/get-record";
import { commitRecords } from "../records/commit-records";
import { transaction, type Db } from "../database/client";
import { AppError } from "../http/app-error";
import { keepShared } from "./keep-shared";
import { survivingRecord } from "./surviving-record";

export interface MergeState {
  id: string;
  duplicateOf: string | null;
}

async function lockRecord(tx: Db, actor: Actor, id: string): Promise<StoredRecord> {
  requireSignedIn(actor);
  await lockCatalog(tx);
  const stored = await requireRecord(id);
  requireMaintainer(actor, stored.record.provider);
  return stored;
}

/** The record becomes a duplicate, whose address redirects. The other takes over its threads and signatures. */
export function mergeRecords(actor: Actor, id: string, into: string): Promise<MergeState> {
  return transaction(async (tx) => {
    const base = await lockRecord(tx, actor, id);
    const { record } = base;
    if (record.duplicateOf)
      throw new AppError(409, `"${id}" is already merged into "${record.duplicateOf}".`);
    const intoId = (await survivingRecord(into)).record.id;
    if (intoId === id)
      throw new AppError(422, "A record cannot be merged into itself, or into its own duplicate.");
    await commitRecords(
      [{ base, record: { ...record, resolution: "duplicate", duplicateOf: intoId }, partial: true }],
      {
        actor,
        action: "record.merge",
        note: `Into ${intoId}`,
        explain: ([problems = []]) =>
          new AppError(422, `Nothing was merged: ${problems[0]?.message}.`, { members: { problems } }),
      },
    );
    return { id, duplicateOf: intoId };
  });
}

export function unmergeRecord(actor: Actor, id: string): Promise<MergeState> {
  return transaction(async (tx) => {
    const base = await lockRecord(tx, actor, id);
    const { record } = base;
    const intoId = record.duplicateOf;
    if (!intoId) throw new AppError(409, `"${id}" is not merged into another record.`);
    const survivor = await requireRecord(intoId);
    const further = survivor.record.duplicateOf;
    if (further)
      throw new AppError(409, `"${intoId}" has since been merged into "${further}". Undo that first.`);

    // A record that was imported as a duplicate has no merge to take back.
    const live = { recordId: id, intoId, undoneAt: null };
    const merge = await tx.recordMerge.findFirst({ where: live, orderBy: { createdAt: "desc" } });
    await tx.recordMerge.updateMany({ where: live, data: { undoneAt: new Date() } });
    const revived = patchRecord(record, {
      resolution: { from: record.resolution, to: (merge?.resolution ?? "open") as Resolution },
    });
    await commitRecords([{ base, record: { ...revived.record, duplicateOf: null }, partial: true }], {
      actor,
      action: "record.unmerge",
      note: `From ${intoId}`,
    });
    const restored = patchRecord(survivor.record, (merge?.undo ?? {}) as RecordPatch);
    if (restored.undo) {
      await commitRecords(
        [{ base: survivor, record: await keepShared(tx, restored.record), partial: true }],
        { actor, action: "record.unmerge", note: `Gave back ${id}` },
      );
    }
    return { id, duplicateOf: null };
  });
}
