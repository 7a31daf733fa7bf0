import { z } from "zod";

/**
 * A backup is gzipped JSON lines: a header, then each table's heading and rows, then an end mark.
 * A row is an array of values in Postgres's text form, which every version and both databases read.
 */

export const BACKUP_FORMAT = "kba-backup";
export const BACKUP_VERSION = 1;

export const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int(),
  created: z.string(),
  /** The schema that the rows fit. A restore builds that one, loads them, and migrates on. */
  migrations: z.array(z.string()),
});

export const entrySchema = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ end: z.literal(true), rows: z.int() }),
]);

export type BackupHeader = z.infer<typeof headerSchema>;
export type BackupEntry = z.infer<typeof entrySchema>;
