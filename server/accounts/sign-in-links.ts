import { db, type Db } from "../database/client";
import { settings } from "../settings";
import type { OneTimeLink } from "./schemas";
import { hashOf, newSecret } from "./secret-value";

const DAY_MS = 24 * 3600_000;

export interface LinkPurpose {
  purpose: "first-admin" | "invitation" | "reset";
  person: { id: string; name: string; email: string } | null;
}

/** A person has one live link. Each instance's start may add one for the first admin. */
export async function issueLink(tx: Db, userId: string | null, days: number): Promise<OneTimeLink> {
  const token = newSecret();
  const expiresAt = new Date(Date.now() + days * DAY_MS);
  await tx.signInLink.deleteMany({ where: userId ? { userId } : { expiresAt: { lt: new Date() } } });
  await tx.signInLink.create({ data: { hash: hashOf(token), userId, expiresAt } });
  return { url: `${settings().publicUrl}/join?token=${token}`, expiresAt: expiresAt.toISOString() };
}

export async function hasAdmin(): Promise<boolean> {
  return (await db().user.count({ where: { role: "admin", removedAt: null } })) > 0;
}

/** Null for a link that is unknown, used or expired. */
export async function readLink(token: string): Promise<LinkPurpose | null> {
  const link = await db().signInLink.findFirst({
    where: { hash: hashOf(token), expiresAt: { gt: new Date() } },
    include: { user: { include: { _count: { select: { accounts: true } } } } },
  });
  if (!link) return null;
  if (!link.user) return (await hasAdmin()) ? null : { purpose: "first-admin", person: null };
  const { id, name, email, _count } = link.user;
  return { purpose: _count.accounts > 0 ? "reset" : "invitation", person: { id, name, email } };
}
