import type { z } from "zod";
import type { Actor } from "../accounts/actor";
import { requireMaintainer } from "../accounts/permissions";
import { refusal, requireWellFormed } from "../records/check-record";
import { droppedByEdit } from "../records/dropped-by-edit";
import type { updateRequest } from "./requests";
import { requireEditable } from "./require-editable";
import { saveEdit, type Saved } from "./save-edit";

/** What reading a record adds to it. A client may send back what it read. */
const DERIVED = ["url", "fixedIn", "revision", "bundled", "updated", "confirmations"];

function withoutDerived(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([key]) => !DERIVED.includes(key)));
}

export async function updateRecord(
  actor: Actor,
  id: string,
  { record: value, revision, note }: z.output<typeof updateRequest>,
): Promise<Saved> {
  const stored = await requireEditable(actor, id, revision);
  // A client that does not know of a repro that runs must not drop it.
  const { runnable } = stored.record;
  const record = { ...(runnable && { runnable }), ...requireWellFormed(withoutDerived(value)) };
  if (record.id !== id) throw refusal([{ place: "id", message: `must stay ${id}: an id never changes` }]);
  requireMaintainer(actor, record.provider);
  const dropped = await droppedByEdit(stored.record, record);
  if (dropped.length > 0) throw refusal(dropped);
  return saveEdit({ base: stored, record }, { actor, action: "record.update", note });
}
