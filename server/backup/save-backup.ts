import { createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream as NodeStream } from "node:stream/web";
import { once } from "node:events";
import { connect } from "../database/connect";
import { settings } from "../settings";
import { checkBackup } from "./read-backup";
import { writeBackup } from "./write-backup";

/** The database is read as it is: a backup before an upgrade must not be what migrates it. */
async function writeDirectly(output: Writable): Promise<void> {
  const { databaseUrl, dataDir } = settings();
  if (!databaseUrl && !existsSync(path.join(dataDir, "database"))) {
    throw new Error(
      `There is no database in ${dataDir}. Set KBA_DATA_DIR or DATABASE_URL as the portal has it.`,
    );
  }
  const database = await connect();
  await writeBackup(database, output).finally(() => database.close());
}

/** Saves a running portal's download, or else reads the database. The file appears only once it has been read back whole. */
export async function saveBackup(file: string, download: ReadableStream | null): Promise<{ rows: number }> {
  const draft = `${file}.${process.pid}.part`;
  // It holds password hashes and sessions.
  const output = createWriteStream(draft, { mode: 0o600, flush: true });
  await once(output, "open").catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`Cannot write ${file}: ${cause.message.split(",")[0]}.`, { cause });
  });
  try {
    await (download ? pipeline(Readable.fromWeb(download as NodeStream), output) : writeDirectly(output));
    const checked = await checkBackup(draft);
    await rename(draft, file);
    return checked;
  } finally {
    output.destroy();
    await rm(draft, { force: true });
  }
}
