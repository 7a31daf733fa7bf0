import { placeName } from "@/core/catalog/place-name";
import { withPart } from "@/core/editing/three-way";
import { firstProblem } from "@/core/lint/lint-change";
import { writeAudit, type Author } from "../audit/write-audit";
import type { Db } from "../database/client";
import { AppError } from "../http/app-error";
import { lockCatalog } from "../catalog/catalog-revision";
import { requireRecord } from "../catalog/get-record";
import { commitRecords } from "./commit-records";

/** Settles a conflict for one side. The caller checks that the actor maintains its provider. */
export async function resolveConflict(
  tx: Db,
  id: string,
  keep: "bundled" | "local",
  actor: Author,
): Promise<void> {
  await lockCatalog(tx);
  const conflict = await tx.catalogConflict.findUnique({ where: { id } });
  if (!conflict) throw new AppError(404, `No conflict has the id "${id}".`);
  if (conflict.outcome === "superseded")
    throw new AppError(409, "A newer bundled text has replaced this one.");
  if (conflict.outcome) throw new AppError(409, "This conflict has already been settled.");

  if (keep === "bundled") {
    const base = await requireRecord(conflict.issueId);
    const record = withPart(base.record, conflict.local as object, conflict.bundled as object);
    const part = placeName(conflict.part);
    const misfit = `The bundled ${part} does not fit the rest of "${base.record.title}"`;
    await commitRecords([{ base, record, partial: true }], {
      actor,
      action: "record.update",
      note: `Took the bundled ${part}`,
      explain: (problems) => new AppError(422, `${misfit}: ${firstProblem(problems.flat())}.`),
    });
  }
  await tx.catalogConflict.update({ where: { id }, data: { resolvedAt: new Date(), outcome: keep } });
  const subject = { type: "record", id: conflict.issueId };
  await writeAudit(tx, { actor, action: "conflict.resolve", subject, detail: { part: conflict.part, keep } });
}
