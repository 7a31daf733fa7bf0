import { RETIRED_RESOLUTIONS } from "@/core/catalog/resolution";
import { listingOf, type Listing } from "@/core/status/listing";
import { getProviders } from "../catalog/get-providers";
import { getCompactRecords } from "../catalog/get-record";
import type { Prisma } from "../database/client";
import { settings } from "../settings";

export type ListedRecord = Listing<string>;

export function recordUrl(id: string): string {
  return `${settings().publicUrl}/issues/${id}`;
}

/** In id order, without duplicate and withdrawn records. Each has the fix that bears on `version`. */
export async function getListedRecords(
  where: Prisma.IssueWhereInput,
  revision?: string,
  version?: string,
): Promise<ListedRecord[]> {
  const [records, providers] = await Promise.all([
    getCompactRecords({ ...where, resolution: { notIn: [...RETIRED_RESOLUTIONS] } }),
    getProviders(revision),
  ]);
  return records.map((record) => listingOf(record, providers, settings().publicUrl, version));
}

/** In the order of the ids. */
export async function getListedByIds(
  ids: string[],
  revision?: string,
  version?: string,
): Promise<ListedRecord[]> {
  const records = await getListedRecords({ id: { in: ids } }, revision, version);
  return records.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
