import type { Actor } from "../accounts/actor";
import { requireMaintainer, requireSignedIn } from "../accounts/permissions";
import { requireRecord, type StoredRecord } from "../catalog/get-record";
import { db } from "../database/client";
import { AppError } from "../http/app-error";

/**
 * The record, if the actor maintains it and it is still at the revision that the edit started from.
 * Saving checks the revision again under the lock; this check lets a conflict come before any lint.
 */
export async function requireEditable(actor: Actor, id: string, expected: number): Promise<StoredRecord> {
  requireSignedIn(actor);
  const stored = await requireRecord(id);
  const { record, revision } = stored;
  requireMaintainer(actor, record.provider);
  if (revision === expected) return stored;
  const { actorName } = await db().issueRevision.findUniqueOrThrow({
    where: { issueId_revision: { issueId: id, revision } },
    select: { actorName: true },
  });
  throw new AppError(
    409,
    `${actorName} saved revision ${revision} while you were editing revision ${expected}.`,
    {
      members: { current: record, revision },
    },
  );
}
