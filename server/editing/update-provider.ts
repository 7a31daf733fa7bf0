import type { Provider } from "@/core/catalog/catalog";
import { isSame } from "@/core/editing/record-changes";
import { typeProblems } from "@/core/lint/identity";
import { firstOf } from "@/core/text/wording";
import type { Actor } from "../accounts/actor";
import { requireAdmin } from "../accounts/permissions";
import { writeAudit } from "../audit/write-audit";
import { lockCatalog, raiseCatalogRevision } from "../catalog/catalog-revision";
import { requireProvider } from "../catalog/get-providers";
import { detailsOf, type ProviderDetails } from "../content-merge/merge-providers";
import { transaction, type Db } from "../database/client";
import { AppError } from "../http/app-error";
import { refileWaiting } from "../inbox/refile-waiting";

async function requireTypesFit(tx: Db, provider: Provider): Promise<void> {
  const records = await tx.issue.findMany({
    where: { provider: provider.source, resolution: { not: "withdrawn" } },
    select: { id: true, provider: true, resourceTypes: true },
    orderBy: { id: "asc" },
  });
  const misfits = records.filter((record) => typeProblems(record, provider).length > 0).map(({ id }) => id);
  if (misfits.length === 0) return;
  throw new AppError(
    409,
    `These records name types that do not start with ${provider.typePrefix}_: ${firstOf(misfits, 3).join(", ")}. Withdraw them, change the prefix, and then correct them.`,
  );
}

/** A detail that is left out stays as it is. */
export async function updateProvider(
  actor: Actor,
  source: string,
  changes: Partial<ProviderDetails>,
): Promise<Provider> {
  requireAdmin(actor);
  const updated = await transaction(async (tx) => {
    await lockCatalog(tx);
    const stored = await requireProvider(source);
    const { name = stored.name, typePrefix = stored.typePrefix, repository = stored.repository } = changes;
    const [before, after] = [detailsOf(stored), { name, typePrefix, repository }];
    const provider = { ...stored, ...after };
    if (isSame(before, after)) return provider;
    if (typePrefix !== stored.typePrefix) await requireTypesFit(tx, provider);
    await raiseCatalogRevision(tx);
    await tx.provider.update({ where: { source: stored.source }, data: after });
    const subject = { type: "provider", id: stored.source };
    await writeAudit(tx, { actor, action: "provider.update", subject, detail: { before, after } });
    return provider;
  });
  if (changes.typePrefix) await refileWaiting(actor, updated);
  return updated;
}
