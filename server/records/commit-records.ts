import type { Problem } from "@/core/catalog/problem";
import type { IssueRecord } from "@/core/catalog/record";
import { namedVersions } from "@/core/lint/versions";
import { raiseCatalogRevision } from "../catalog/catalog-revision";
import { getRecord, type StoredRecord } from "../catalog/get-record";
import { transaction, type Db } from "../database/client";
import { AppError } from "../http/app-error";
import type { RecordEdit } from "./check-edits";
import { refusal } from "./check-record";
import { storeMerge } from "./merge-rows";
import { planCommit, type CommitPlan } from "./plan-commit";
import type { SettledEdit } from "./settle-merges";
import { writeRecords, type RecordWrite } from "./write-records";

type Change = Pick<RecordWrite, "actor" | "action" | "note">;

export interface CommitOptions extends Change {
  /** Words the refusal, given each edit's problems. The default is a 422 that carries `problems`. */
  explain?: (problems: Problem[][]) => AppError | Promise<AppError>;
}

/** An import may hold thousands of records. */
export const COMMIT_TIMEOUT = 600_000;

function staleEdit({ base, record: { id }, absorbs }: SettledEdit, current: StoredRecord | null): AppError {
  if (!current) return new AppError(404, `No record has the id "${id}".`);
  if (absorbs) return new AppError(409, `"${id}" changed while it was taking over "${absorbs}". Try again.`);
  const detail = base
    ? `"${id}" has changed since revision ${base.revision} and is now at revision ${current.revision}.`
    : `A record with the id "${id}" already exists.`;
  return new AppError(409, detail, { members: { current: current.record, revision: current.revision } });
}

/** Lint runs before the lock is taken, and an admin may have removed since what the edit begins to name. */
async function requireStillListed(tx: Db, { base, record }: RecordEdit): Promise<void> {
  const { provider } = record;
  const before = base?.record.provider === provider ? base.record : null;
  const named = new Set(namedVersions(record).map(({ version }) => version));
  for (const { version } of before ? namedVersions(before) : []) named.delete(version);
  if (before && named.size === 0) return;
  const releases = { where: { version: { in: [...named] } } };
  const listed = await tx.provider.findUnique({ where: { source: provider }, select: { releases } });
  if (listed?.releases.length !== named.size)
    throw new AppError(409, `Nothing was saved: ${provider} or one of its releases has just been removed.`);
}

function changeOf({ absorbs, keeps }: SettledEdit, change: Change): Change {
  if (absorbs) return { ...change, action: "record.absorb", note: `From ${absorbs}` };
  const kept = keeps && `What came from ${keeps.join(" and ")} stays, until that merge is undone.`;
  return kept ? { ...change, note: [change.note, kept].filter(Boolean).join(" ") } : change;
}

/** Stores a plan that has no problems, all or none. A stale edit is a 409 that carries the current record. */
export function storeCommit({ edits, merges }: CommitPlan, change: Change): Promise<void> {
  return transaction(
    async (tx) => {
      await raiseCatalogRevision(tx);
      for (const edit of edits) {
        const { base, record } = edit;
        const expected = base?.revision ?? 0;
        const current = await getRecord(record.id);
        if ((current?.revision ?? 0) !== expected) throw staleEdit(edit, current);
        await requireStillListed(tx, edit);
        await writeRecords(tx, [{ ...changeOf(edit, change), record, revision: expected + 1 }]);
      }
      for (const merge of merges) await storeMerge(tx, merge);
    },
    { timeout: COMMIT_TIMEOUT },
  );
}

/**
 * The one way for a maintainer, an inbox decision or a sync to write records. It applies the rules of
 * merging, lints and stores, in the running transaction if there is one. The caller checks permission.
 * Gives the records as they were stored.
 */
export async function commitRecords(
  edits: readonly RecordEdit[],
  { explain = (problems) => refusal(problems.flat()), ...change }: CommitOptions,
): Promise<IssueRecord[]> {
  if (edits.length === 0) return [];
  const plan = await planCommit(edits);
  if (plan.problems.flat().length > 0) throw await explain(plan.problems);
  await storeCommit(plan, change);
  return plan.edits.map(({ record }) => record);
}
