import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  entrySchema,
  headerSchema,
  type BackupEntry,
  type BackupHeader,
} from "./backup-format";

async function* linesOf(file: string): AsyncGenerator<unknown> {
  const input = pipeline(createReadStream(file), createGunzip(), () => {});
  try {
    for await (const text of createInterface({ input, crlfDelay: Infinity })) yield JSON.parse(text);
  } finally {
    input.destroy();
  }
}

/** What follows the header, of a file that `checkBackup` has accepted. */
export async function* backupEntries(file: string): AsyncGenerator<BackupEntry> {
  const lines = linesOf(file);
  await lines.next();
  for await (const entry of lines) yield entry as BackupEntry;
}

class Unusable extends Error {}

function headerOf(value: unknown): BackupHeader {
  const { format, version } = (value ?? {}) as Partial<BackupHeader>;
  if (format === BACKUP_FORMAT && Number(version) > BACKUP_VERSION) {
    throw new Unusable(
      `has backup format ${version}, and this kba reads up to ${BACKUP_VERSION}. Upgrade kba.`,
    );
  }
  const { data } = headerSchema.safeParse(value);
  if (!data) throw new Unusable("is not a backup made by `kba backup`.");
  return data;
}

async function check(lines: AsyncGenerator<unknown>): Promise<BackupHeader & { rows: number }> {
  const header = headerOf((await lines.next()).value);
  let [rows, width, promised] = [0, -1, -1];
  for await (const value of lines) {
    const { data: entry } = entrySchema.safeParse(value);
    if (!entry || promised >= 0 || (Array.isArray(entry) && entry.length !== width)) {
      throw new Unusable(`is damaged after row ${rows}.`);
    }
    if (Array.isArray(entry)) rows += 1;
    else if ("table" in entry) width = entry.columns.length;
    else promised = entry.rows;
  }
  if (promised !== rows) throw new Unusable("is damaged: rows are missing.");
  return { ...header, rows };
}

/** Reads the whole file, so that gzip's checksum and the row count are both checked. */
export async function checkBackup(file: string): Promise<BackupHeader & { rows: number }> {
  const lines = linesOf(file);
  try {
    return await check(lines);
  } catch (cause) {
    const { message, syscall } = cause as NodeJS.ErrnoException;
    if (cause instanceof Unusable) throw new Error(`${file} ${message}`, { cause });
    if (syscall) throw new Error(`Cannot read ${file}: ${message}`, { cause });
    // A JSON error quotes the text, which may be a password hash.
    const why = cause instanceof SyntaxError ? "a line is not JSON" : message;
    throw new Error(`${file} is damaged or is not a gzipped backup: ${why}.`, { cause });
  } finally {
    await lines.return(undefined);
  }
}
