import type { Db, Prisma } from "../database/client";

/** Whoever a change is credited to. The id is null for the bundled catalog and scheduled jobs. */
export interface Author {
  id: string | null;
  name: string;
}

export interface Audit {
  actor: Author;
  /** Such as `record.update`. */
  action: string;
  subject: { type: string; id: string };
  detail?: object;
}

/** Call it in the transaction that makes the change. */
export async function writeAudit(tx: Db, ...entries: Audit[]): Promise<void> {
  await tx.auditEntry.createMany({
    data: entries.map(({ actor, action, subject, detail }) => ({
      actorId: actor.id,
      actorName: actor.name,
      action,
      subjectType: subject.type,
      subjectId: subject.id,
      detail: detail as Prisma.InputJsonValue | undefined,
    })),
  });
}
