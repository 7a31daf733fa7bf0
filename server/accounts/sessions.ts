import { isAPIError } from "better-auth/api";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import { writeAudit } from "../audit/write-audit";
import { db, transaction } from "../database/client";
import { AppError } from "../http/app-error";
import type { Limit } from "../http/rate-limit";
import type { Actor } from "./actor";
import { auth } from "./auth";
import { hasGitHubSignIn } from "./github-sign-in";
import { requireSession } from "./permissions";
import { returnPath } from "./return-path";
import type { Session } from "./schemas";
import { storePassword } from "./store-password";

/** For each client, over every route that checks a password or a link. */
export const SIGN_IN_LIMIT: Limit = { name: "sign-in", points: 10, seconds: 60 };

function withCookies(from: Headers, body?: object): Response {
  const headers = new Headers(from.getSetCookie().map((cookie): [string, string] => ["set-cookie", cookie]));
  headers.set("cache-control", "no-store");
  return body ? Response.json(body, { headers }) : new Response(null, { status: 204, headers });
}

export function sessionOf({ id, name, role, providers }: Actor): Session {
  return { person: role === "anonymous" ? null : { id, name, role, providers: [...providers] } };
}

export async function signIn(credentials: { email: string; password: string }): Promise<Response> {
  try {
    return withCookies((await auth().api.signInEmail({ body: credentials, returnHeaders: true })).headers);
  } catch (error) {
    if (isAPIError(error) && error.statusCode < 500)
      throw new AppError(401, "The email or the password is wrong.");
    throw error;
  }
}

export async function signOut(headers: Headers): Promise<Response> {
  return withCookies((await auth().api.signOut({ headers, returnHeaders: true })).headers);
}

/** Answers with the address at GitHub to send the browser to. */
export async function startGitHubSignIn(next: string | undefined): Promise<Response> {
  if (!hasGitHubSignIn()) throw new AppError(404, "GitHub sign-in is not configured on this portal.");
  const { headers, response } = await auth().api.signInSocial({
    body: { provider: "github", callbackURL: returnPath(next), errorCallbackURL: "/sign-in" },
    returnHeaders: true,
  });
  return withCookies(headers, { url: response.url });
}

export function finishGitHubSignIn(request: Request): Promise<Response> {
  return auth().handler(request);
}

/** Ends the person's other sessions, and starts a new one here. */
export async function changePassword(
  actor: Actor,
  change: { current: string; password: string },
): Promise<Response> {
  const userId = requireSession(actor);
  const account = await db().account.findFirst({
    where: { userId, providerId: "credential" },
    include: { user: true },
  });
  if (!account?.password)
    throw new AppError(409, "You have no password yet. An admin can give you a link that sets one.");
  if (!(await verifyPassword({ hash: account.password, password: change.current }))) {
    throw new AppError(400, "current: that is not your password");
  }
  const hash = await hashPassword(change.password);
  await transaction(async (tx) => {
    await storePassword(tx, userId, hash);
    await writeAudit(tx, {
      actor,
      action: "person.change-password",
      subject: { type: "person", id: userId },
    });
  });
  return signIn({ email: account.user.email, password: change.password });
}
