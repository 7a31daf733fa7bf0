import type { SqlSession } from "../database/connection";
import { readMigrations } from "../database/migrate";

export interface Table {
  name: string;
  /** Without generated ones. */
  columns: { name: string; type: string }[];
}

export function quote(identifier: string): string {
  return `"${identifier.replaceAll('"', '""')}"`;
}

/** The tables that our migrations made and that exist now. Others in the same database are not ours to touch. */
export async function ownTables(sql: SqlSession): Promise<Table[]> {
  const names = readMigrations().flatMap(({ script }) =>
    [...script.matchAll(/(?:CREATE (?:UNLOGGED )?TABLE|RENAME TO) "?(\w+)/g)].map(([, name]) => name),
  );
  return sql.query<Table>(
    `SELECT relname::text AS name,
       json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname::text = ANY($1::text[])
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
    [names],
  );
}
