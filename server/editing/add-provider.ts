import type { Provider } from "@/core/catalog/catalog";
import type { Actor } from "../accounts/actor";
import { requireAdmin } from "../accounts/permissions";
import { writeAudit } from "../audit/write-audit";
import { raiseCatalogRevision } from "../catalog/catalog-revision";
import { transaction } from "../database/client";
import { AppError } from "../http/app-error";
import { refileWaiting } from "../inbox/refile-waiting";

export async function addProvider(actor: Actor, provider: Omit<Provider, "releases">): Promise<Provider> {
  requireAdmin(actor);
  const { source } = provider;
  const added = await transaction(async (tx) => {
    await raiseCatalogRevision(tx);
    if (await tx.provider.findUnique({ where: { source } })) {
      throw new AppError(409, `The catalog already has the provider ${source}.`);
    }
    await tx.provider.create({ data: provider });
    await writeAudit(tx, {
      actor,
      action: "provider.add",
      subject: { type: "provider", id: source },
      detail: provider,
    });
    return { ...provider, releases: [] };
  });
  await refileWaiting(actor, added);
  return added;
}
