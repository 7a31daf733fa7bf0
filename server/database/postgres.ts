import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Connection, SqlSession } from "./connection";

/** A lost connection also fails whatever query uses it, and that is where it is reported. */
function ignore(): void {}

async function inTransaction<T>(pool: pg.Pool, work: (sql: SqlSession) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    const result = await work({
      query: async <Row>(sql: string, values?: unknown[]) => (await client.query(sql, values)).rows as Row[],
      execute: async (script) => void (await client.query(script)),
    });
    await client.query("COMMIT");
    client.release();
    return result;
  } catch (error) {
    // Dropping the connection rolls back, and works on a broken one too.
    client.release(true);
    throw error;
  }
}

export function postgresConnection(url: string): Connection {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "kba",
    max: 10,
    // One stays open, which is how a restore sees that a portal runs.
    min: 1,
    connectionTimeoutMillis: 10_000,
    // A server that vanishes without closing its connections would otherwise be waited for for hours.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // Prisma's adapter writes and reads times as UTC. Compiling our short queries costs more than it saves.
    onConnect: async (client) => void (await client.query("SET timezone = 'UTC'; SET jit = off")),
  });
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return {
    adapter: new PrismaPg(pool),
    pool,
    transaction: (work) => inTransaction(pool, work),
    close: () => pool.end(),
  };
}
