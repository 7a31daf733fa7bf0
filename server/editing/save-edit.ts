import type { IssueRecord } from "@/core/catalog/record";
import { isSame } from "@/core/editing/record-changes";
import type { Actor } from "../accounts/actor";
import type { StoredRecord } from "../catalog/get-record";
import type { RecordEdit } from "../records/check-edits";
import { commitRecords } from "../records/commit-records";

/** What every write of a record answers with. */
export interface Saved {
  record: IssueRecord;
  revision: number;
}

/** Writes the next revision with its audit row. An edit that changes nothing leaves no trace. */
export async function saveEdit(
  edit: RecordEdit & { base: StoredRecord },
  change: { actor: Actor; action: string; note?: string | undefined },
): Promise<Saved> {
  const { base, record } = edit;
  if (isSame(base.record, record)) return { record, revision: base.revision };
  const [saved = record] = await commitRecords([edit], change);
  return { record: saved, revision: base.revision + 1 };
}
