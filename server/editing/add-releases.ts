import type { Release } from "@/core/catalog/catalog";
import { newsIn } from "@/core/editing/release-list";
import type { Actor } from "../accounts/actor";
import { requireAdmin } from "../accounts/permissions";
import { writeAudit } from "../audit/write-audit";
import { lockCatalog, raiseCatalogRevision } from "../catalog/catalog-revision";
import { requireProvider } from "../catalog/get-providers";
import { transaction } from "../database/client";

export interface AddedReleases {
  added: string[];
  /** Versions that the catalog had already. Only a missing date is filled in. */
  known: string[];
}

export async function addReleases(actor: Actor, source: string, releases: Release[]): Promise<AddedReleases> {
  requireAdmin(actor);
  return transaction(async (tx) => {
    await lockCatalog(tx);
    const provider = await requireProvider(source);
    const stored = new Set(provider.releases.map(({ version }) => version));
    const given = [...new Map(releases.map((release) => [release.version, release])).values()];
    const news = newsIn(given, provider.releases);
    const fresh = news.filter(({ version }) => !stored.has(version));
    const added = fresh.map(({ version }) => version);
    if (news.length > 0) {
      await raiseCatalogRevision(tx);
      await tx.release.createMany({
        data: fresh.map((release) => ({ ...release, provider: provider.source })),
      });
      const dated = news.filter(({ version }) => stored.has(version));
      for (const { version, date } of dated)
        await tx.release.updateMany({ where: { provider: provider.source, version }, data: { date } });
      const subject = { type: "provider", id: provider.source };
      await writeAudit(tx, { actor, action: "release.add", subject, detail: { versions: added, dated } });
    }
    return { added, known: given.map(({ version }) => version).filter((version) => stored.has(version)) };
  });
}
