import path from "node:path";
import envPaths from "env-paths";

export interface Settings {
  port: number;
  host: string;
  /** Null: the embedded database. */
  databaseUrl: string | null;
  dataDir: string;
  /** Where this machine reaches the portal. No trailing slash. */
  localUrl: string;
  /** Where people reach the portal. No trailing slash. */
  publicUrl: string;
  /** API requests a minute for each client; 0 is no limit. */
  rateLimit: number;
  /** How many proxies in front of the portal append to `X-Forwarded-For`. */
  trustedProxies: number;
}

export function wholeNumberSetting(name: string, fallback: number, max = Number.MAX_SAFE_INTEGER): number {
  const text = process.env[name]?.trim();
  if (!text) return fallback;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  const range = max < Number.MAX_SAFE_INTEGER ? ` up to ${max}` : "";
  throw new Error(`${name} must be a whole number${range}, not "${text}".`);
}

function publicOrigin(): string | null {
  const text = process.env.KBA_PUBLIC_URL?.trim();
  if (!text) return null;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url.origin;
  throw new Error(
    `KBA_PUBLIC_URL must be an address with no path, such as https://kba.example.com, not "${text}".`,
  );
}

function reachableHost(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "127.0.0.1";
  return host.includes(":") ? `[${host}]` : host;
}

export function dataFolder(): string {
  const folder = process.env.KBA_DATA_DIR || envPaths("known-before-apply", { suffix: "" }).data;
  return path.resolve(/* turbopackIgnore: true */ folder);
}

export function cacheFolder(): string {
  return envPaths("known-before-apply", { suffix: "" }).cache;
}

export function settings(): Settings {
  const port = wholeNumberSetting("PORT", 3000, 65_535);
  const host = process.env.KBA_HOST || "127.0.0.1";
  const localUrl = `http://${reachableHost(host)}:${port}`;
  return {
    port,
    host,
    databaseUrl: process.env.DATABASE_URL || null,
    dataDir: dataFolder(),
    localUrl,
    publicUrl: publicOrigin() ?? localUrl,
    rateLimit: wholeNumberSetting("KBA_RATE_LIMIT", 600),
    trustedProxies: wholeNumberSetting("KBA_TRUSTED_PROXIES", 0, 10),
  };
}
