import type { z } from "zod";
import type { Provider } from "@/core/catalog/catalog";
import { canMaintain, type Actor } from "../accounts/actor";
import { requireSignedIn } from "../accounts/permissions";
import { getProviders } from "../catalog/get-providers";
import { db, type Prisma } from "../database/client";
import type { maintainedQuery } from "./requests";

export interface MaintainedRecord {
  id: string;
  title: string;
  provider: string;
  resolution: string;
  revision: number;
  /** ISO 8601. */
  updated: string;
  updatedBy: string;
}

export interface MaintainedPage {
  items: MaintainedRecord[];
  total: number;
  /** The next page's number. */
  next: number | null;
}

const PAGE = 50;

export async function maintainedProviders(actor: Actor): Promise<Provider[]> {
  return (await getProviders()).filter(({ source }) => canMaintain(actor, source));
}

/** Last changed first. Unlike the public list, it has withdrawn and duplicate records too. */
export async function listMaintained(
  actor: Actor,
  { q, provider, resolution, page }: z.output<typeof maintainedQuery>,
): Promise<MaintainedPage> {
  requireSignedIn(actor);
  const where: Prisma.IssueWhereInput = {
    provider: { in: actor.role === "admin" ? undefined : [...actor.providers], equals: provider },
    resolution,
    AND: q?.split(/\s+/).map((word) => {
      // Prisma hands LIKE's wildcards on as they are.
      const contains = word.toLowerCase().replace(/[\\%_]/g, "\\$&");
      return {
        OR: [
          { title: { contains, mode: "insensitive" } },
          { id: { contains } },
          { types: { some: { pattern: { contains } } } },
        ],
      };
    }),
  };
  const total = await db().issue.count({ where });
  const rows = await db().issue.findMany({
    where,
    select: {
      id: true,
      title: true,
      provider: true,
      resolution: true,
      revision: true,
      updatedAt: true,
      revisions: { select: { actorName: true }, orderBy: { revision: "desc" }, take: 1 },
    },
    orderBy: [{ updatedAt: "desc" }, { id: "asc" }],
    skip: (page - 1) * PAGE,
    take: PAGE,
  });
  const items = rows.map(({ updatedAt, revisions, ...row }) => ({
    ...row,
    updated: updatedAt.toISOString(),
    updatedBy: revisions[0]?.actorName ?? "",
  }));
  return { items, total, next: page * PAGE < total ? page + 1 : null };
}
