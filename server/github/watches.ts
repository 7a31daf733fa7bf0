import { canMaintain, type Actor } from "../accounts/actor";
import { requireMaintainer, requireSignedIn } from "../accounts/permissions";
import { writeAudit } from "../audit/write-audit";
import { requireProvider } from "../catalog/get-providers";
import { db, transaction, type Prisma } from "../database/client";
import { AppError } from "../http/app-error";
import { parseRepository, repositoryOf } from "./addresses";
import type { NewWatch, Watch } from "./schemas";

const DAY_MS = 24 * 3600_000;

export function presentWatch(row: Prisma.WatchModel): Watch {
  const paused = row.pausedUntil && row.pausedUntil > new Date() ? row.pausedUntil : null;
  return {
    id: row.id,
    provider: row.provider,
    repository: row.repository,
    label: row.label,
    polledAt: row.polledAt?.toISOString() ?? null,
    unfinished: row.resumeUrl !== null,
    pausedUntil: paused?.toISOString() ?? null,
    error: row.error,
  };
}

export async function requireWatch(actor: Actor, id: string): Promise<Prisma.WatchModel> {
  requireSignedIn(actor);
  const watch = await db().watch.findFirst({ where: { id, stoppedAt: null } });
  if (!watch) throw new AppError(404, `No watch has the id "${id}".`);
  requireMaintainer(actor, watch.provider);
  return watch;
}

export async function listWatches(actor: Actor): Promise<Watch[]> {
  requireSignedIn(actor);
  const rows = await db().watch.findMany({ where: { stoppedAt: null }, orderBy: { repository: "asc" } });
  return rows.filter(({ provider }) => canMaintain(actor, provider)).map(presentWatch);
}

/** A maintainer may watch the provider's own repository, and an admin any. */
export async function startWatch(actor: Actor, wanted: NewWatch): Promise<Watch> {
  requireMaintainer(actor, wanted.provider);
  const { provider, label = null } = wanted;
  const own = repositoryOf(await requireProvider(provider));
  const repository = wanted.repository ? parseRepository(wanted.repository) : own;
  if (!repository) throw new AppError(400, `repository: the catalog knows none for ${provider}, so name one`);
  if (repository !== own && actor.role !== "admin") {
    throw new AppError(403, `Only an admin may watch a repository that is not the provider's own.`);
  }
  const fresh = { label, since: new Date(Date.now() - wanted.days * DAY_MS) };
  const forgotten = {
    etag: null,
    resumeUrl: null,
    newest: null,
    error: null,
    polledAt: null,
    stoppedAt: null,
  };
  return transaction(async (tx) => {
    if (await tx.watch.findFirst({ where: { provider, repository, stoppedAt: null } })) {
      throw new AppError(409, `${repository} is already watched for ${provider}.`);
    }
    const watch = await tx.watch.upsert({
      where: { provider_repository: { provider, repository } },
      create: { provider, repository, ...fresh },
      update: { ...fresh, ...forgotten },
    });
    await writeAudit(tx, {
      actor,
      action: "watch.start",
      subject: { type: "watch", id: watch.id },
      detail: { provider, repository, label },
    });
    return presentWatch(watch);
  });
}

export async function stopWatch(actor: Actor, id: string): Promise<void> {
  await transaction(async (tx) => {
    await requireWatch(actor, id);
    await tx.watch.update({ where: { id }, data: { stoppedAt: new Date() } });
    await writeAudit(tx, { actor, action: "watch.stop", subject: { type: "watch", id } });
  });
}
