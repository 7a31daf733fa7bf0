import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { Connection, SqlSession } from "../database/connection";
import { BACKUP_FORMAT, BACKUP_VERSION, type BackupEntry, type BackupHeader } from "./backup-format";
import { ownTables, quote, type Table } from "./own-tables";

/** It describes the running portal, not its knowledge. */
const LEFT_OUT = "request_counts";

function line(entry: BackupHeader | BackupEntry): string {
  return `${JSON.stringify(entry)}\n`;
}

async function* rowsOf(sql: SqlSession, { name, columns }: Table): AsyncGenerator<string[]> {
  const values = columns.map((column) => `${quote(column.name)}::text`).join();
  await sql.execute(
    `DECLARE rows NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${values}])::text AS row FROM ${quote(name)}`,
  );
  for (;;) {
    const batch = await sql.query<{ row: string }>("FETCH 500 FROM rows");
    if (batch.length === 0) break;
    yield batch.map(({ row }) => row);
  }
  await sql.execute("CLOSE rows");
}

async function* backupLines(sql: SqlSession): AsyncGenerator<string> {
  const tables = (await ownTables(sql)).filter(({ name }) => name !== LEFT_OUT);
  if (tables.length === 0) throw new Error("This database holds no portal, so there is nothing to back up.");
  const applied = await sql.query<{ migration_name: string }>(
    "SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
  );
  const migrations = applied.map((row) => row.migration_name);
  yield line({
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    created: new Date().toISOString(),
    migrations,
  });
  let rows = 0;
  for (const table of tables) {
    yield line({ table: table.name, columns: table.columns.map(({ name }) => name) });
    for await (const batch of rowsOf(sql, table)) {
      rows += batch.length;
      // Node's line reader also ends a line at these two.
      yield `${batch.join("\n").replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
    }
  }
  yield line({ end: true, rows });
}

/** Writes the database as it is at one moment, whatever is written to it meanwhile. */
export function writeBackup(database: Connection, output: Writable): Promise<void> {
  return database.transaction(async (sql) => {
    await sql.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = ISO");
    await pipeline(Readable.from(backupLines(sql), { highWaterMark: 1 }), createGzip(), output);
  });
}
