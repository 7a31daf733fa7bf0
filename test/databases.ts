import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, beforeEach, describe, vi } from "vitest";
import { connection, setConnection, type Connection } from "@/server/database/connection";
import { embeddedConnection, startPglite } from "@/server/database/embedded";
import { migrate, readMigrations } from "@/server/database/migrate";
import { postgresConnection } from "@/server/database/postgres";
import { startPostgres } from "./postgres-server";

export type DatabaseKind = "embedded" | "postgres";

/** Making a cluster is most of PGlite's start, so a migrated one is kept between runs. */
export async function migratedPglite() {
  const hash = createHash("sha256").update(readFileSync("package-lock.json"));
  const file = `.cache/pglite-${hash.update(JSON.stringify(readMigrations())).digest("hex").slice(0, 16)}.tar`;
  if (existsSync(file)) return startPglite({ loadDataDir: new Blob([readFileSync(file)]) });
  const pglite = await startPglite();
  await migrate(embeddedConnection(pglite));
  mkdirSync(".cache", { recursive: true });
  writeFileSync(
    `${file}.${process.pid}`,
    Buffer.from(await (await pglite.dumpDataDir("none")).arrayBuffer()),
  );
  renameSync(`${file}.${process.pid}`, file);
  return pglite;
}

async function open(kind: DatabaseKind): Promise<Connection> {
  if (kind === "embedded") return embeddedConnection(await migratedPglite());
  const server = await startPostgres();
  const database = postgresConnection(server.url);
  await migrate(database);
  return { ...database, close: () => database.close().finally(() => server.remove()) };
}

/** Empties every table, and forgets caches and rate limits. */
export async function emptyDatabase(): Promise<void> {
  await connection().transaction(async (sql) => {
    const tables = await sql.query<{ name: string }>(
      `SELECT quote_ident(tablename) AS name FROM pg_tables
       WHERE schemaname = 'public' AND tablename NOT IN ('_prisma_migrations', 'catalog_state')`,
    );
    await sql.execute(`SET LOCAL session_replication_role = replica;
      ${tables.map(({ name }) => `DELETE FROM ${name};`).join("\n")}
      UPDATE catalog_state SET revision = revision + 1, content_hash = NULL, content_edition = NULL`);
  });
  setConnection({ ...connection() });
}

/**
 * Runs a suite on the embedded database and on a Postgres server, with a data folder of its own.
 * Each test starts with empty tables unless `keepRows` is set. KBA_TEST_DATABASE picks one kind.
 */
export function describeOnBothDatabases(
  name: string,
  suite: (kind: DatabaseKind) => void,
  { keepRows = false } = {},
) {
  const kinds = (["embedded", "postgres"] as const).filter(
    (kind) => kind === (process.env.KBA_TEST_DATABASE ?? kind),
  );
  describe.each(kinds)(`${name} (%s)`, (kind) => {
    let dataDir: string;
    beforeAll(async () => {
      dataDir = mkdtempSync(path.join(tmpdir(), "kba-data-"));
      vi.stubEnv("KBA_DATA_DIR", dataDir);
      setConnection(await open(kind));
    });
    if (!keepRows) beforeEach(emptyDatabase);
    afterAll(async () => {
      await connection().close();
      setConnection(null);
      rmSync(dataDir, { recursive: true, force: true });
    });
    suite(kind);
  });
}
