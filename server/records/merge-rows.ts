import type { IssueRecord } from "@/core/catalog/record";
import type { RecordPatch } from "@/core/editing/record-patch";
import { db, type Db, type Prisma } from "../database/client";
import { AppError } from "../http/app-error";

/** A merge that is made, or something more that its survivor takes over. */
export interface MergeChange {
  recordId: string;
  intoId: string;
  /** The duplicate's, for when it comes back. */
  resolution: string;
  undo: RecordPatch;
}

/** The record that it was merged into holds its signatures, and only undoing the merge gives them back. */
export async function requireMergeKept({ id, duplicateOf }: IssueRecord, next: IssueRecord): Promise<void> {
  if (!duplicateOf || (next.duplicateOf === duplicateOf && next.resolution === "duplicate")) return;
  if (await db().recordMerge.findFirst({ where: { recordId: id, intoId: duplicateOf, undoneAt: null } })) {
    throw new AppError(
      422,
      `Nothing was saved: "${id}" is merged into "${duplicateOf}". Undo the merge first.`,
    );
  }
}

function joined(first: RecordPatch, { remove: more = {} }: RecordPatch): RecordPatch {
  const { duplicates = [], resourceTypes = [], signatures = [], examples } = first.remove ?? {};
  const remove = {
    duplicates: [...duplicates, ...(more.duplicates ?? [])],
    resourceTypes: [...resourceTypes, ...(more.resourceTypes ?? [])],
    signatures: [...signatures, ...(more.signatures ?? [])],
    examples: { ...examples, ...more.examples },
  };
  return { ...first, remove };
}

export async function storeMerge(tx: Db, { undo, ...merge }: MergeChange): Promise<void> {
  const { recordId, intoId } = merge;
  const live = await tx.recordMerge.findFirst({ where: { recordId, intoId, undoneAt: null } });
  const data = { undo: (live ? joined(live.undo as RecordPatch, undo) : undo) as Prisma.InputJsonValue };
  if (live) await tx.recordMerge.update({ where: { id: live.id }, data });
  else await tx.recordMerge.create({ data: { ...merge, ...data } });
}
