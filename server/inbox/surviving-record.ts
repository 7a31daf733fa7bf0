import { requireRecord, type StoredRecord } from "../catalog/get-record";

/** The record itself, or the one that it was merged into, through any number of merges. */
export async function survivingRecord(id: string): Promise<StoredRecord> {
  const passed = new Set<string>();
  let stored = await requireRecord(id);
  while (
    stored.record.resolution === "duplicate" &&
    stored.record.duplicateOf &&
    !passed.has(stored.record.id)
  ) {
    passed.add(stored.record.id);
    stored = await requireRecord(stored.record.duplicateOf);
  }
  return stored;
}
