import { counted } from "@/core/text/wording";
import type { Actor } from "../accounts/actor";
import { requireAdmin } from "../accounts/permissions";
import { writeAudit } from "../audit/write-audit";
import { raiseCatalogRevision } from "../catalog/catalog-revision";
import { requireProvider } from "../catalog/get-providers";
import { db, transaction } from "../database/client";
import { AppError } from "../http/app-error";

/** Why the provider cannot be removed, or null. */
export async function providerInUse(provider: string): Promise<string | null> {
  const { bundled } = await db().provider.findUniqueOrThrow({ where: { source: provider } });
  if (bundled !== null) return "it comes with the portal";
  const uses = Object.entries({
    record: await db().issue.count({ where: { provider } }),
    maintainer: await db().user.count({ where: { providers: { has: provider }, removedAt: null } }),
    "watched source": await db().watch.count({ where: { provider, stoppedAt: null } }),
    "running sync": await db().syncRun.count({ where: { runningFor: provider } }),
  }).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  return uses.length > 0 ? `it has ${uses.join(", ")}` : null;
}

/** Its releases go with it, and what a sync derived. Its inbox items stay, under no provider. */
export async function removeProvider(actor: Actor, source: string): Promise<void> {
  requireAdmin(actor);
  await transaction(async (tx) => {
    await raiseCatalogRevision(tx);
    const stored = await requireProvider(source);
    const obstacle = await providerInUse(stored.source);
    if (obstacle) throw new AppError(409, `${stored.source} cannot be removed: ${obstacle}.`);
    const where = { provider: stored.source };
    await tx.inboxItem.updateMany({ where, data: { provider: null } });
    await tx.factGroup.deleteMany({ where });
    await tx.factSet.deleteMany({ where });
    await tx.syncRun.deleteMany({ where });
    await tx.watch.deleteMany({ where });
    await tx.release.deleteMany({ where });
    await tx.provider.delete({ where: { source: stored.source } });
    const subject = { type: "provider", id: stored.source };
    await writeAudit(tx, { actor, action: "provider.remove", subject, detail: stored });
  });
}
