import { db } from "../database/client";

export function assignableTo(provider: string | null): Promise<{ id: string; name: string }[]> {
  return db().user.findMany({
    where: {
      removedAt: null,
      OR: [{ role: "admin" }, ...(provider ? [{ providers: { has: provider } }] : [])],
    },
    select: { id: true, name: true },
    orderBy: { name: "asc" },
  });
}
