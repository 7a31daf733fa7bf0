import type { SqlSession } from "../database/connection";
import type { BackupEntry } from "./backup-format";
import { ownTables, quote, type Table } from "./own-tables";

const BATCH = 500;

function insertStatement(tables: Table[], heading: { table: string; columns: string[] }): string {
  const known = tables.find(({ name }) => name === heading.table)?.columns;
  const values = heading.columns.map((column, index) => {
    const type = known?.find(({ name }) => name === column)?.type;
    if (!type) throw new Error(`The backup has a column that its schema lacks: ${heading.table}.${column}.`);
    return `(row ->> ${index})::${type}`;
  });
  return `INSERT INTO ${quote(heading.table)} (${heading.columns.map(quote).join()}) OVERRIDING SYSTEM VALUE
    SELECT ${values.join()} FROM json_array_elements($1::text::json) AS rows(row)`;
}

/** Rows may then arrive in any order. Adding the keys back checks them all. */
async function withoutForeignKeys(
  sql: SqlSession,
  tables: Table[],
  work: () => Promise<void>,
): Promise<void> {
  const keys = await sql.query<{ owner: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS owner, conname::text AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::text[]::regclass[])`,
    [tables.map(({ name }) => quote(name))],
  );
  for (const { owner, name } of keys)
    await sql.execute(`ALTER TABLE ${owner} DROP CONSTRAINT ${quote(name)}`);
  await work();
  for (const { owner, name, definition } of keys) {
    await sql.execute(`ALTER TABLE ${owner} ADD CONSTRAINT ${quote(name)} ${definition}`);
  }
}

async function advanceSequences(sql: SqlSession, tables: Table[]): Promise<void> {
  for (const table of tables) {
    for (const { name } of table.columns.filter(({ type }) => /^(integer|bigint)$/.test(type))) {
      await sql.query(
        `SELECT setval(sequence, (SELECT max(${quote(name)}) FROM ${quote(table.name)}))
         FROM pg_get_serial_sequence($1, $2) AS sequence WHERE sequence IS NOT NULL`,
        [quote(table.name), name],
      );
    }
  }
}

/** Replaces whatever the migrations put in the tables with the backup's rows. */
export async function loadRows(sql: SqlSession, entries: AsyncIterable<BackupEntry>): Promise<void> {
  const tables = await ownTables(sql);
  await sql.execute(`TRUNCATE ${tables.map(({ name }) => quote(name)).join()}`);
  await withoutForeignKeys(sql, tables, async () => {
    let insert = "";
    const rows: BackupEntry[] = [];
    for await (const entry of entries) {
      const isRow = Array.isArray(entry);
      if (isRow) rows.push(entry);
      if (rows.length >= (isRow ? BATCH : 1)) await sql.query(insert, [JSON.stringify(rows.splice(0))]);
      if ("table" in entry) insert = insertStatement(tables, entry);
    }
  });
  await advanceSequences(sql, tables);
}
