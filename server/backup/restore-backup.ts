import type { Connection, SqlSession } from "../database/connection";
import { applyMigration, lockMigrations, readMigrations } from "../database/migrate";
import { loadRows } from "./load-rows";
import { ownTables, quote } from "./own-tables";
import { backupEntries, checkBackup } from "./read-backup";

/** Waits a moment, since the connections of a portal that has just stopped take that long to go. */
async function refuseIfInUse(sql: SqlSession): Promise<void> {
  for (let attempt = 0; attempt < 10; attempt += 1) {
    const others = await sql.query(
      `SELECT pid FROM pg_stat_activity
       WHERE datname = current_database() AND pid <> pg_backend_pid() AND application_name = 'kba'`,
    );
    if (others.length === 0) return;
    await sql.execute("SELECT pg_sleep(0.2), pg_stat_clear_snapshot()");
  }
  throw new Error("The database is in use by a running portal. Stop every instance first.");
}

async function clear(sql: SqlSession, replace: boolean): Promise<void> {
  const tables = await ownTables(sql);
  if (tables.length === 0) return;
  if (!replace)
    throw new Error("The database already holds a portal's data. Add --replace to overwrite all of it.");
  await sql.execute(
    `DROP TABLE ${tables.map(({ name }) => quote(name)).join()}; DELETE FROM _prisma_migrations`,
  );
}

/**
 * Makes the database what the backup holds, in one transaction. `connect` is called only once the
 * file has been found whole.
 */
export async function restoreBackup(
  file: string,
  connect: () => Promise<Connection>,
  { replace = false } = {},
): Promise<{ created: string; rows: number }> {
  const { migrations: wanted, created, rows } = await checkBackup(file);
  const migrations = readMigrations();
  const unknown = wanted.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown)
    throw new Error(`${file} was made by a newer kba, with the migration ${unknown}. Upgrade kba.`);

  const database = await connect();
  try {
    await database.transaction(async (sql) => {
      // A portal that starts meanwhile waits on this lock.
      await lockMigrations(sql);
      await refuseIfInUse(sql);
      await clear(sql, replace);
      for (const migration of migrations)
        if (wanted.includes(migration.name)) await applyMigration(sql, migration);
      await loadRows(sql, backupEntries(file));
      for (const migration of migrations)
        if (!wanted.includes(migration.name)) await applyMigration(sql, migration);
      // The revisions after the backup's will be used again, for other content than caches hold.
      await sql.execute("UPDATE catalog_state SET epoch = left(gen_random_uuid()::text, 8); ANALYZE");
    });
  } finally {
    await database.close();
  }
  return { created, rows };
}
