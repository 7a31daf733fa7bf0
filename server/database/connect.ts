import { settings } from "../settings";
import type { Connection } from "./connection";

/** The address without the credentials. */
function describeServer(url: string): string {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Error("DATABASE_URL must look like postgresql://user:password@host:5432/database.");
  }
  return url.slice(Math.max(url.lastIndexOf("@") + 1, url.indexOf("//") + 2)).replace(/\?.*/, "");
}

export function describeDatabase(): string {
  const { databaseUrl, dataDir } = settings();
  return databaseUrl ? `Postgres at ${describeServer(databaseUrl)}` : `the embedded database in ${dataDir}`;
}

/** Connects to the database that the settings name, as it is. A failure's message is one line. */
export async function connect(): Promise<Connection> {
  const { databaseUrl, dataDir } = settings();
  if (!databaseUrl) return (await import("./open-embedded")).openEmbedded(dataDir);
  const name = describeDatabase();
  const database = (await import("./postgres")).postgresConnection(databaseUrl);
  try {
    await database.transaction((sql) => sql.query("SELECT 1"));
    return database;
  } catch (cause) {
    await database.close();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot reach ${name}: ${message || code}. Check DATABASE_URL.`, { cause });
  }
}
