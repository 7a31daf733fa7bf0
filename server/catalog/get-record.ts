import type { CompactRecord } from "@/core/catalog/catalog";
import type { IssueRecord } from "@/core/catalog/record";
import { db, type Prisma } from "../database/client";
import { AppError } from "../http/app-error";

export interface StoredRecord {
  record: IssueRecord;
  revision: number;
  /** It came with the package, though a maintainer may have edited it since. */
  bundled: boolean;
  createdAt: Date;
  updatedAt: Date;
}

/** In id order. Withdrawn and duplicate records are included unless `where` leaves them out. */
export async function getRecords(where: Prisma.IssueWhereInput = {}): Promise<StoredRecord[]> {
  const rows = await db().issue.findMany({
    where,
    select: { data: true, revision: true, bundled: true, createdAt: true, updatedAt: true },
    orderBy: { id: "asc" },
  });
  return rows.map(({ data, ...rest }) => ({ record: data as unknown as IssueRecord, ...rest }));
}

export async function getRecord(id: string): Promise<StoredRecord | null> {
  return (await getRecords({ id }))[0] ?? null;
}

export async function requireRecord(id: string): Promise<StoredRecord> {
  const stored = await getRecord(id);
  if (!stored) throw new AppError(404, `No record has the id "${id}".`);
  return stored;
}

export async function getCompactRecords(where: Prisma.IssueWhereInput = {}): Promise<CompactRecord[]> {
  const rows = await db().issue.findMany({ where, select: { compact: true }, orderBy: { id: "asc" } });
  return rows.map(({ compact }) => compact as unknown as CompactRecord);
}
