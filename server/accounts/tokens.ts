import { writeAudit } from "../audit/write-audit";
import { db, transaction, type Prisma } from "../database/client";
import { AppError } from "../http/app-error";
import type { Actor } from "./actor";
import { requireAdmin, requireSession, requireSignedIn } from "./permissions";
import type { Token } from "./schemas";
import { hashOf, newSecret } from "./secret-value";

const DAY_MS = 24 * 3600_000;

function present(row: Prisma.ApiTokenGetPayload<{ include: { user: true } }>): Token {
  return {
    id: row.id,
    name: row.name,
    owner: row.user.email,
    ending: row.ending,
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt?.toISOString() ?? null,
    lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
  };
}

/** One's own. An admin sees everyone's. */
export async function listTokens(actor: Actor): Promise<Token[]> {
  requireSignedIn(actor);
  const rows = await db().apiToken.findMany({
    where: { revokedAt: null, ...(actor.role !== "admin" && { userId: actor.id ?? "" }) },
    include: { user: true },
    orderBy: { createdAt: "desc" },
  });
  return rows.map(present);
}

/** The only time that the token itself is shown. It acts with its owner's role as that is on the day. */
export async function createToken(
  actor: Actor,
  { name, days }: { name: string; days: number | null },
): Promise<Token & { token: string }> {
  const userId = requireSession(actor);
  const token = `kba_${newSecret()}`;
  const expiresAt = days === null ? null : new Date(Date.now() + days * DAY_MS);
  return transaction(async (tx) => {
    const row = await tx.apiToken.create({
      data: { userId, name, expiresAt, hash: hashOf(token), ending: token.slice(-4) },
      include: { user: true },
    });
    await writeAudit(tx, {
      actor,
      action: "token.create",
      subject: { type: "token", id: row.id },
      detail: { name },
    });
    return { ...present(row), token };
  });
}

export async function revokeToken(actor: Actor, id: string): Promise<void> {
  requireSignedIn(actor);
  await transaction(async (tx) => {
    const token = await tx.apiToken.findFirst({ where: { id, revokedAt: null } });
    if (!token) throw new AppError(404, `No live token has the id "${id}".`);
    if (token.userId !== actor.id) requireAdmin(actor);
    await tx.apiToken.update({ where: { id }, data: { revokedAt: new Date() } });
    await writeAudit(tx, { actor, action: "token.revoke", subject: { type: "token", id } });
  });
}
