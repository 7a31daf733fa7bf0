import type { Release } from "@/core/catalog/catalog";
import { namedVersions } from "@/core/lint/versions";
import { firstOf } from "@/core/text/wording";
import type { Actor } from "../accounts/actor";
import { requireAdmin } from "../accounts/permissions";
import { writeAudit } from "../audit/write-audit";
import { raiseCatalogRevision } from "../catalog/catalog-revision";
import { requireProvider } from "../catalog/get-providers";
import { getRecords } from "../catalog/get-record";
import { keepFromBundle } from "../content-merge/merge-providers";
import { transaction, type Db } from "../database/client";
import { AppError } from "../http/app-error";

interface ReleaseKey {
  provider: string;
  version: string;
}

async function requireUnused(tx: Db, { provider, version }: ReleaseKey): Promise<void> {
  const naming = (await getRecords({ provider })).flatMap(({ record }) =>
    namedVersions(record).some((named) => named.version === version) ? record.id : [],
  );
  if (naming.length > 0)
    throw new AppError(409, `${version} is in use by ${firstOf(naming, 3).join(", ")}. Correct that first.`);
  if (await tx.factGroup.count({ where: { provider, releases: { has: version } } }))
    throw new AppError(409, `${version} is in use: the catalog knows what that release changed.`);
}

/** `next` is null to remove it. */
async function changeRelease(actor: Actor, key: ReleaseKey, next: Partial<Release> | null): Promise<Release> {
  requireAdmin(actor);
  return transaction(async (tx) => {
    await raiseCatalogRevision(tx);
    const { source: provider, releases } = await requireProvider(key.provider);
    const before = releases.find(({ version }) => version === key.version);
    if (!before) throw new AppError(404, `${provider} has no release ${key.version}.`);
    const { version = before.version, date = before.date } = next ?? {};
    const isRenamed = version !== before.version;
    if (isRenamed && releases.some((release) => release.version === version))
      throw new AppError(409, `${provider} already has the release ${version}.`);
    if (isRenamed || !next) await requireUnused(tx, { provider, version: before.version });

    const where = { provider_version: { provider, version: before.version } };
    if (next) await tx.release.update({ where, data: { version, date } });
    else await tx.release.delete({ where });
    await keepFromBundle(tx, provider, before.version);
    await writeAudit(tx, {
      actor,
      action: next ? "release.update" : "release.remove",
      subject: { type: "provider", id: provider },
      detail: { before, after: next && { version, date } },
    });
    return { version, date };
  });
}

/** Its number changes only while nothing uses it. What is left out stays. */
export function updateRelease(actor: Actor, key: ReleaseKey, changes: Partial<Release>): Promise<Release> {
  return changeRelease(actor, key, changes);
}

export async function removeRelease(actor: Actor, key: ReleaseKey): Promise<void> {
  await changeRelease(actor, key, null);
}
