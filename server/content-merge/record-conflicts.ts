import { placeName } from "@/core/catalog/place-name";
import type { Merged } from "@/core/editing/three-way";
import type { Db } from "../database/client";
import { fileItem, withdrawItems } from "../inbox/file-item";

/** Puts a merge's conflicts in the inbox. An older one on the same part is out of date. */
export async function recordConflicts(tx: Db, { record, changed, conflicts }: Merged): Promise<void> {
  const superseded = await tx.catalogConflict.updateManyAndReturn({
    where: { issueId: record.id, part: { in: changed }, resolvedAt: null },
    data: { resolvedAt: new Date(), outcome: "superseded" },
    select: { id: true },
  });
  await withdrawItems(
    tx,
    superseded.map(({ id }) => id),
    "The bundled text has changed again.",
  );
  const { id: recordId, provider } = record;
  for (const { part, ours, theirs } of conflicts) {
    const conflict: { part: string; local: object; bundled: object } = { part, local: ours, bundled: theirs };
    const { id } = await tx.catalogConflict.create({ data: { ...conflict, issueId: recordId, provider } });
    const title = `The bundled ${placeName(part)} differs from a local edit: ${record.title}`;
    await fileItem(tx, { kind: "conflict", key: id, provider, recordId, title, conflict });
  }
}
