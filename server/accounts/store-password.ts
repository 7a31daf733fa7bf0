import { randomUUID } from "node:crypto";
import type { Db } from "../database/client";

/** Stores a hash where better-auth looks for it, and ends the person's sessions and links. */
export async function storePassword(tx: Db, userId: string, hash: string): Promise<void> {
  const identity = { providerId: "credential", accountId: userId };
  await tx.account.upsert({
    where: { providerId_accountId: identity },
    create: { ...identity, id: randomUUID(), userId, password: hash },
    update: { password: hash },
  });
  await tx.session.deleteMany({ where: { userId } });
  await tx.signInLink.deleteMany({ where: { userId } });
}
