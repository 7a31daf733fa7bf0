import { parseRecord } from "@/core/catalog/parse-record";
import type { Problem } from "@/core/catalog/problem";
import type { Actor } from "../accounts/actor";
import { requireMaintainer, requireSignedIn } from "../accounts/permissions";
import { getRecord } from "../catalog/get-record";
import { checkRecords } from "../records/check-record";
import { droppedByEdit } from "../records/dropped-by-edit";

/** The publishing rules, with nothing saved. */
export async function previewProblems(actor: Actor, value: unknown): Promise<Problem[]> {
  requireSignedIn(actor);
  const parsed = parseRecord(value);
  if ("problems" in parsed) return parsed.problems;
  const { record } = parsed;
  requireMaintainer(actor, record.provider);
  const stored = await getRecord(record.id);
  const dropped = stored ? await droppedByEdit(stored.record, record) : [];
  return [...dropped, ...(await checkRecords([record])).flat()];
}
