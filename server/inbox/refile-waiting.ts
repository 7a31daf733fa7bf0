import type { Provider } from "@/core/catalog/catalog";
import { SUBMISSION_KINDS, UNDECIDED_STATES } from "@/core/inbox/vocabulary";
import { writeAudit, type Author } from "../audit/write-audit";
import { db, inTransaction, transaction } from "../database/client";
import type { Analysis } from "../workers/tasks/analyse-text";
import { analyseSubmission } from "./analyse-submission";
import { stored, wholeText, type StoredItem } from "./stored-item";

/** The item as it would be filed if it arrived now. */
export function analyseAfresh(item: StoredItem): Promise<Analysis> {
  return analyseSubmission({ ...item, text: wholeText(item), provider: item.details.provider ?? null });
}

/**
 * Gives a provider the reports and threads that arrived before the catalog knew it, or knew its prefix.
 * Reading them can be slow, so in a transaction it does nothing, and whoever opened that calls it afterwards.
 */
export async function refileWaiting(actor: Author, { source, typePrefix }: Provider): Promise<void> {
  if (inTransaction()) return;
  const state = { in: [...UNDECIDED_STATES] };
  const mentions = [`${typePrefix}_`, source].flatMap((contains) => [
    { title: { contains } },
    { body: { contains } },
  ]);
  const waiting = await db().inboxItem.findMany({
    where: {
      state,
      kind: { in: [...SUBMISSION_KINDS] },
      AND: [
        // Only a report's provider can be a guess that nobody has seen.
        { OR: [{ provider: null }, { kind: "report", provider: { not: source } }] },
        { OR: [{ details: { path: ["provider"], equals: source } }, ...mentions] },
      ],
    },
    select: { id: true },
  });
  for (const { id } of waiting) {
    const item = stored(await db().inboxItem.findUniqueOrThrow({ where: { id } }));
    const analysis = await analyseAfresh(item);
    if (analysis.provider !== source) continue;
    await transaction(async (tx) => {
      const where = { id, state, provider: item.provider };
      const { count } = await tx.inboxItem.updateMany({ where, data: { ...analysis, assigneeId: null } });
      const subject = { type: "item", id };
      if (count > 0)
        await writeAudit(tx, { actor, action: "item.move", subject, detail: { provider: source } });
    });
  }
}
