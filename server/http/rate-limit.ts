import { createHash } from "node:crypto";
import { RateLimiterMemory, RateLimiterPostgres, type RateLimiterAbstract } from "rate-limiter-flexible";
import { connection, type Connection } from "../database/connection";
import { processWide } from "../process-wide";
import { AppError } from "./app-error";

export interface Limit {
  name: string;
  points: number;
  seconds: number;
}

const limiters = processWide("limiters", () => new WeakMap<Connection, Map<string, RateLimiterAbstract>>());

/** Instances on one Postgres server count in a table. The embedded database has only one instance. */
function limiterFor({ name, points, seconds }: Limit): RateLimiterAbstract {
  const open = connection();
  const known = limiters.get(open) ?? new Map<string, RateLimiterAbstract>();
  const id = `${name} ${points}/${seconds}`;
  const options = { keyPrefix: name, points, duration: seconds };
  const shared = {
    storeClient: open.pool,
    storeType: "pool",
    tableName: "request_counts",
    tableCreated: true,
  };
  const limiter =
    known.get(id) ??
    (open.pool ? new RateLimiterPostgres({ ...options, ...shared }) : new RateLimiterMemory(options));
  limiters.set(open, known.set(id, limiter));
  return limiter;
}

/** Counts one use by `key`, such as a client's address, and throws 429 past the limit. */
export async function consumeLimit(limit: Limit, key: string): Promise<void> {
  try {
    await limiterFor(limit).consume(createHash("sha256").update(key).digest("base64url"));
  } catch (refusal) {
    if (refusal instanceof Error) throw refusal;
    const wait = Math.max(1, Math.ceil((refusal as { msBeforeNext: number }).msBeforeNext / 1000));
    const detail = `Too many requests: the limit is ${limit.points} in ${limit.seconds} seconds. Try again in ${wait} seconds.`;
    throw new AppError(429, detail, { headers: { "retry-after": String(wait) } });
  }
}
