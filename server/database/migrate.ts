import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../package-path";
import type { Connection, SqlSession } from "./connection";

export interface Migration {
  name: string;
  script: string;
  checksum: string;
}

/** The lock and the table are Prisma's own, so `prisma migrate` agrees with this runner. */
const PRISMA_LOCK = 72707369;
const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

export function readMigrations(): Migration[] {
  return readdirSync(packagePath("prisma/migrations"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const script = readFileSync(packagePath("prisma/migrations", name, "migration.sql"), "utf8");
      return { name, script, checksum: createHash("sha256").update(script).digest("hex") };
    });
}

/** Takes the migration lock for the transaction, and gives the applied migrations' checksums by name. */
export async function lockMigrations(sql: SqlSession): Promise<Map<string, string>> {
  await sql.execute(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK}); ${HISTORY_TABLE}`);
  const rows = await sql.query<{ migration_name: string; checksum: string }>(
    "SELECT migration_name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
  );
  return new Map(rows.map((row) => [row.migration_name, row.checksum]));
}

export async function applyMigration(sql: SqlSession, { name, script, checksum }: Migration): Promise<void> {
  await sql.execute(script).catch((cause: Error) => {
    throw new Error(`Migration ${name} failed: ${cause.message}`, { cause });
  });
  await sql.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), checksum, name],
  );
}

async function applyNext(sql: SqlSession, migrations: Migration[]): Promise<boolean> {
  const applied = await lockMigrations(sql);
  const edited = migrations.find(({ name, checksum }) => (applied.get(name) ?? checksum) !== checksum);
  if (edited) throw new Error(`Migration ${edited.name} was changed after it was applied to this database.`);
  const next = migrations.find(({ name }) => !applied.has(name));
  if (next) await applyMigration(sql, next);
  return next !== undefined;
}

/** Applies what is missing, one transaction each, and says how many that was. */
export async function migrate(database: Connection, migrations = readMigrations()): Promise<number> {
  let count = 0;
  while (await database.transaction((sql) => applyNext(sql, migrations))) count += 1;
  return count;
}
