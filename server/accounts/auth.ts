import { betterAuth, type Auth, type BetterAuthOptions } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { rootClient } from "../database/client";
import { connection, type Connection } from "../database/connection";
import { secret } from "../secrets";
import { settings } from "../settings";
import { gitHubSignInPlugins } from "./github-sign-in";

export const SESSION_COOKIE_PREFIX = "kba";
const SESSION_SECONDS = 30 * 24 * 3600;

const instances = new WeakMap<Connection, Auth>();

function options(): BetterAuthOptions {
  return {
    baseURL: settings().publicUrl,
    secret: secret(),
    database: prismaAdapter(rootClient(), { provider: "postgresql" }),
    emailAndPassword: { enabled: true, disableSignUp: true },
    // Pages cannot set cookies, so a session that they refreshed would outlive its cookie.
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    account: { encryptOAuthTokens: true },
    plugins: gitHubSignInPlugins(),
    onAPIError: { errorURL: "/sign-in" },
    // The routes in front of it limit the rate, by an address that they can trust.
    rateLimit: { enabled: false },
    advanced: { cookiePrefix: SESSION_COOKIE_PREFIX, ipAddress: { disableIpTracking: true } },
    logger: { disabled: true },
    telemetry: { enabled: false },
  };
}

/** better-auth checks passwords and keeps sessions. Of its own routes, only GitHub's callback is served. */
export function auth(): Auth {
  const instance = instances.get(connection()) ?? betterAuth(options());
  instances.set(connection(), instance);
  return instance;
}
