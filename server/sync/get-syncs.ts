import { canMaintain, type Actor } from "../accounts/actor";
import { requireMaintainer, requireSignedIn } from "../accounts/permissions";
import { getProviders } from "../catalog/get-providers";
import { db } from "../database/client";
import { AppError } from "../http/app-error";
import { configuredRepositories } from "./configured-repositories";
import { syncRunOf, type SyncRun } from "./sync-run";

export interface ProviderSync {
  provider: string;
  name: string;
  /** The operator has set a repository, so a sync can be started. */
  configured: boolean;
  latest: SyncRun | null;
}

export async function getSync(actor: Actor, id: string): Promise<SyncRun> {
  requireSignedIn(actor);
  const row = await db().syncRun.findUnique({ where: { id } });
  if (!row) throw new AppError(404, `No sync has the id "${id}".`);
  requireMaintainer(actor, row.provider);
  return syncRunOf(row);
}

/** One entry for each provider that the actor looks after. */
export async function listSyncs(actor: Actor): Promise<{ items: ProviderSync[] }> {
  requireSignedIn(actor);
  const configured = configuredRepositories();
  const items: ProviderSync[] = [];
  for (const { source, name } of await getProviders()) {
    if (!canMaintain(actor, source)) continue;
    const row = await db().syncRun.findFirst({ where: { provider: source }, orderBy: { startedAt: "desc" } });
    items.push({ provider: source, name, configured: configured.has(source), latest: row && syncRunOf(row) });
  }
  return { items };
}
