import type { Pool } from "pg";
import { processWide } from "../process-wide";
import type { Prisma } from "./generated/client";

/** Plain SQL, for what works below Prisma: migrations, backup and restore. */
export interface SqlSession {
  query<Row>(sql: string, values?: unknown[]): Promise<Row[]>;
  /** Several statements, with no parameters. */
  execute(script: string): Promise<void>;
}

export interface Connection {
  adapter: NonNullable<Prisma.PrismaClientOptions["adapter"]>;
  /** Null on the embedded database. */
  pool: Pool | null;
  transaction<T>(work: (sql: SqlSession) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

const current = processWide<{ connection: Connection | null }>("connection", () => ({ connection: null }));

export function connection(): Connection {
  if (!current.connection) throw new Error("The database is not open. Start the portal with `kba serve`.");
  return current.connection;
}

/** Chooses the database that `db()` answers with. */
export function setConnection(next: Connection | null): void {
  current.connection = next;
}
