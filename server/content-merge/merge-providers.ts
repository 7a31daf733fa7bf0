import type { Provider } from "@/core/catalog/catalog";
import type { Db } from "../database/client";

export type ProviderDetails = Pick<Provider, "name" | "typePrefix" | "repository">;

/** A provider's `bundled` column: the details that were merged last. */
export type BundledProvider = ProviderDetails & {
  /** Releases that an admin has corrected or removed. */
  corrected?: string[];
};

export function detailsOf({ name, typePrefix, repository }: ProviderDetails): ProviderDetails {
  return { name, typePrefix, repository };
}

/** No later merge brings this release back, or gives it a date. */
export async function keepFromBundle(tx: Db, source: string, version: string): Promise<void> {
  const base = (await tx.provider.findUniqueOrThrow({ where: { source } })).bundled as BundledProvider | null;
  if (!base) return;
  const corrected = [...new Set([...(base.corrected ?? []), version])];
  await tx.provider.update({ where: { source }, data: { bundled: { ...base, corrected } } });
}

/** What an admin changed stays. Otherwise releases are only ever added, or given a missing date. */
export async function mergeProvider(tx: Db, { source, releases, ...details }: Provider): Promise<void> {
  const local = await tx.provider.findUnique({ where: { source } });
  const base = local?.bundled as BundledProvider | null | undefined;
  const untouched = Object.entries(details).filter(([field]) => {
    const name = field as keyof ProviderDetails;
    return base ? local?.[name] === base[name] : local?.[name] === null;
  });
  const corrected = base?.corrected ?? [];
  const bundled = { ...details, corrected };
  await tx.provider.upsert({
    where: { source },
    create: { source, ...details, bundled },
    update: { ...Object.fromEntries(untouched), bundled },
  });
  const wanted = releases.filter(({ version }) => !corrected.includes(version));
  await tx.$executeRaw`
    INSERT INTO releases (provider, version, date)
    SELECT ${source}, version, date FROM json_to_recordset(${JSON.stringify(wanted)}::text::json) AS row(version text, date text)
    ON CONFLICT (provider, version) DO UPDATE SET date = excluded.date WHERE releases.date IS NULL`;
}
