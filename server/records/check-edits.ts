import type { Provider } from "@/core/catalog/catalog";
import type { Problem } from "@/core/catalog/problem";
import type { IssueRecord } from "@/core/catalog/record";
import { isSame } from "@/core/editing/record-changes";
import { addedProblems, schemaProblems, STATUS_FIELDS, statusProblems } from "@/core/lint/lint-change";
import { getProvider } from "../catalog/get-providers";
import type { StoredRecord } from "../catalog/get-record";
import { checkRecords } from "./check-record";
import { originalsOf } from "./related-records";
import { requireMergeKept } from "./merge-rows";

export interface RecordEdit {
  /** What the edit started from; null for a record that must be new. */
  base: StoredRecord | null;
  record: IssueRecord;
  /**
   * Its author changed one part and cannot mend the rest, so it answers only for the problems that
   * it adds. An edit that brings a withdrawn record back answers for all of them even so.
   */
  partial?: boolean;
}

/** The record whose problems this edit may keep. */
function excusedBy({ base, record, partial }: RecordEdit): IssueRecord | null {
  if (!partial || !base) return null;
  return base.record.resolution === "withdrawn" && record.resolution !== "withdrawn" ? null : base.record;
}

function changesOnlyStatus(before: IssueRecord, after: IssueRecord): boolean {
  const fields = Object.keys(after) as (keyof IssueRecord)[];
  return fields.every((field) => STATUS_FIELDS.includes(field) || isSame(before[field], after[field]));
}

async function checkStatus(record: IssueRecord): Promise<Problem[]> {
  const provider = (await getProvider(record.provider)) ?? undefined;
  return statusProblems(record, provider, await originalsOf([record]));
}

/** Each record's problems, were all of them saved together. Lint reads only what fits the schema. */
async function checkWhole(records: readonly IssueRecord[], providers?: Provider[]): Promise<Problem[][]> {
  const misfits = records.map(schemaProblems);
  return records.length === 0 || misfits.flat().length > 0 ? misfits : await checkRecords(records, providers);
}

async function checkChange(before: IssueRecord, after: IssueRecord): Promise<Problem[]> {
  // A bulk decision makes hundreds of these while it holds the catalog's lock.
  const check = changesOnlyStatus(before, after)
    ? checkStatus
    : async (record: IssueRecord): Promise<Problem[]> => (await checkWhole([record])).flat();
  const problems = await check(after);
  return problems.length > 0 ? addedProblems(await check(before), problems) : [];
}

/** For each edit, the problems that lint refuses it for. Throws where one takes a merge apart. */
export async function checkEdits(edits: readonly RecordEdit[], providers?: Provider[]): Promise<Problem[][]> {
  for (const { base, record } of edits) if (base) await requireMergeKept(base.record, record);
  const whole = edits.filter((edit) => !excusedBy(edit));
  const found = await checkWhole(
    whole.map(({ record }) => record),
    providers,
  );
  const problems = new Map(whole.map((edit, index) => [edit, found[index]]));
  for (const edit of edits) {
    const before = excusedBy(edit);
    if (before) problems.set(edit, await checkChange(before, edit.record));
  }
  return edits.map((edit) => problems.get(edit) ?? []);
}
