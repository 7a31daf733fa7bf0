import { db } from "../database/client";
import { AppError } from "../http/app-error";
import { ownerToken } from "../secrets";
import { ANONYMOUS, OPERATOR, type Actor } from "./actor";
import { auth, SESSION_COOKIE_PREFIX } from "./auth";
import { hashOf } from "./secret-value";

const LAST_USE_PRECISION_MS = 60_000;

interface Holder {
  id: string;
  name: string;
  role: string;
  providers: string[];
}

function acting({ id, name, role, providers }: Holder, via: Actor["via"]): Actor {
  return { id, name, role: role === "admin" ? "admin" : "maintainer", providers, via };
}

async function bearerOf(secret: string): Promise<Actor> {
  const hash = hashOf(secret);
  if (hash === hashOf(ownerToken())) return OPERATOR;
  const now = new Date();
  const token = await db().apiToken.findUnique({ where: { hash }, include: { user: true } });
  if (!token || token.revokedAt || token.user.removedAt || (token.expiresAt && token.expiresAt <= now)) {
    throw new AppError(401, "The token is unknown, expired or revoked.", {
      headers: { "www-authenticate": 'Bearer error="invalid_token"' },
    });
  }
  if (now.getTime() - (token.lastUsedAt?.getTime() ?? 0) > LAST_USE_PRECISION_MS) {
    await db().apiToken.update({ where: { hash }, data: { lastUsedAt: now } });
  }
  return acting(token.user, "token");
}

/** Roles are read afresh on every request, so a change or a removal holds at once. */
export async function actorOf(source: Request | Headers): Promise<Actor> {
  const headers = "url" in source ? source.headers : source;
  const bearer = /^Bearer +(\S+)/i.exec(headers.get("authorization") ?? "")?.[1];
  if (bearer) return bearerOf(bearer);
  if (!headers.get("cookie")?.includes(`${SESSION_COOKIE_PREFIX}.session_token=`)) return ANONYMOUS;
  const session = await auth()
    .api.getSession({ headers })
    .catch(async (error: unknown) => {
      // better-auth hides why its query failed. If the database is away, this says so.
      await db().$queryRaw`SELECT 1`;
      throw error;
    });
  const user = session && (await db().user.findFirst({ where: { id: session.user.id, removedAt: null } }));
  return user ? acting(user, "session") : ANONYMOUS;
}
