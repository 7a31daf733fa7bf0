import type { Problem } from "@/core/catalog/problem";
import type { IssueRecord } from "@/core/catalog/record";
import { patchRecord } from "@/core/editing/record-patch";
import { absorbPatch } from "@/core/inbox/decision-patches";
import { isNothing, lacking, legacyOf, type Legacy } from "@/core/inbox/merge-rules";
import { getRecord, getRecords } from "../catalog/get-record";
import type { RecordEdit } from "./check-edits";
import type { MergeChange } from "./merge-rows";

export interface SettledEdit extends RecordEdit {
  /** Nobody asked for this edit: it takes over the record of that id. */
  absorbs?: string;
  /** The duplicates whose legacy the edit had dropped, and has again. */
  keeps?: string[];
  /** The merge rules that it breaks. */
  faults?: Problem[];
}

export interface Settled {
  /** By record id, in the order given, and then those that follow from them. */
  edits: Map<string, SettledEdit>;
  merges: MergeChange[];
}

function targetOf(record: IssueRecord | undefined): string | null {
  return record?.resolution === "duplicate" ? record.duplicateOf : null;
}

function takeOver(settled: Settled, survivor: SettledEdit, duplicate: IssueRecord, legacy: Legacy): void {
  const { record, undo } = patchRecord(survivor.record, absorbPatch(survivor.record, duplicate, legacy));
  const resolution = settled.edits.get(duplicate.id)?.base?.record.resolution ?? "open";
  settled.merges.push({
    recordId: duplicate.id,
    intoId: record.id,
    resolution: resolution === "duplicate" ? "open" : resolution,
    undo: undo ?? {},
  });
  if (undo) settled.edits.set(record.id, { ...survivor, record });
}

/** Whatever else an edit of a survivor does, its duplicates' pastes and threads go on leading to it. */
async function keepMerged(settled: Settled): Promise<void> {
  for (const { record: stored } of await getRecords({ duplicateOf: { in: [...settled.edits.keys()] } })) {
    const duplicate = settled.edits.get(stored.id)?.record ?? stored;
    const survivor = settled.edits.get(targetOf(stored) ?? "");
    if (!survivor?.base || targetOf(duplicate) !== targetOf(stored)) continue;
    const { provider } = survivor.record;
    const lost = lacking(survivor.record, duplicate, survivor.base.record);
    if (provider !== survivor.base.record.provider && provider !== duplicate.provider) {
      const message = `must stay ${duplicate.provider} while ${duplicate.id} is merged into this record`;
      survivor.faults = [...(survivor.faults ?? []), { place: "provider", message }];
    } else if (!isNothing(lost)) {
      takeOver(settled, { ...survivor, keeps: [...(survivor.keeps ?? []), duplicate.id] }, duplicate, lost);
    }
  }
}

/** The records that a duplicate leads through, as they will be. Lint speaks of a missing one or a circle. */
async function chainFrom({ edits }: Settled, duplicate: IssueRecord): Promise<SettledEdit[]> {
  const chain: SettledEdit[] = [];
  const passed = new Set([duplicate.id]);
  for (let id = targetOf(duplicate); id; id = targetOf(chain.at(-1)?.record)) {
    if (passed.has(id)) return [];
    passed.add(id);
    const base = edits.has(id) ? null : await getRecord(id);
    const link = base ? { base, record: base.record, absorbs: duplicate.id } : edits.get(id);
    if (!link) return [];
    chain.push(link);
  }
  return chain;
}

async function merge(settled: Settled, edit: SettledEdit): Promise<void> {
  const { base, record } = edit;
  const chain = await chainFrom(settled, record);
  const [named, survivor] = [chain[0], chain.at(-1)];
  if (!named || !survivor || survivor.record.provider !== record.provider) return;
  // An export holds both sides of a merge that is already made.
  const isMade = !base || !named.absorbs;
  if (isMade && isNothing(lacking(named.record, record))) return;
  const withdrawn = [base?.record, survivor.absorbs ? survivor.record : undefined].find(
    (each) => each?.resolution === "withdrawn",
  );
  if (withdrawn) {
    edit.faults = [...(edit.faults ?? []), { place: "duplicateOf", message: `${withdrawn.id} is withdrawn` }];
    return;
  }
  edit.record = { ...record, duplicateOf: survivor.record.id };
  takeOver(settled, survivor, record, isMade ? lacking(survivor.record, record) : legacyOf(record));
}

/** The edits as the rules of merging complete them, whichever path they came by. Nothing is stored. */
export async function settleMerges(edits: readonly RecordEdit[]): Promise<Settled> {
  const settled: Settled = { edits: new Map(edits.map((edit) => [edit.record.id, { ...edit }])), merges: [] };
  await keepMerged(settled);
  for (const { base, record } of edits) {
    const edit = settled.edits.get(record.id);
    if (edit && targetOf(record) && targetOf(record) !== targetOf(base?.record)) await merge(settled, edit);
  }
  return settled;
}
