import type { Pattern, Provider, ReleaseNote } from "@/core/catalog/catalog";
import { PATTERN_IDS } from "@/core/catalog/vocabulary";
import { compareVersions } from "@/core/versions/order";
import { db, type Prisma } from "../database/client";
import { AppError } from "../http/app-error";
import { perRevision } from "./per-revision";

/** Every provider, with its releases in version order. */
export const getProviders = perRevision(async (): Promise<Provider[]> => {
  const rows = await db().provider.findMany({
    omit: { bundled: true },
    include: { releases: { select: { version: true, date: true } } },
    orderBy: { source: "asc" },
  });
  for (const { releases } of rows) releases.sort((a, b) => compareVersions(a.version, b.version));
  return rows;
});

export async function getProvider(source: string): Promise<Provider | null> {
  return (await getProviders()).find((provider) => provider.source === source.toLowerCase()) ?? null;
}

export async function requireProvider(source: string): Promise<Provider> {
  const provider = await getProvider(source);
  if (!provider) throw new AppError(404, `The catalog has no provider "${source}".`);
  return provider;
}

export const getPatterns = perRevision(async (): Promise<Pattern[]> => {
  const rows = await db().pattern.findMany();
  return rows
    .map(({ data }) => data as unknown as Pattern)
    .sort((a, b) => PATTERN_IDS.indexOf(a.id) - PATTERN_IDS.indexOf(b.id));
});

export async function getReleaseNotes(where: Prisma.ReleaseNoteWhereInput = {}): Promise<ReleaseNote[]> {
  return (await db().releaseNote.findMany({
    where,
    omit: { id: true },
    orderBy: { id: "asc" },
  })) as ReleaseNote[];
}
