import { createWriteStream, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { acme, widget } from "@/core/catalog/testdata/widget";
import { migratedPglite } from "@/test/databases";
import { startPostgres, type PostgresServer } from "@/test/postgres-server";
import { seedCatalog } from "@/test/seed-catalog";
import { getRecord } from "../catalog/get-record";
import { db } from "../database/client";
import { setConnection, type Connection } from "../database/connection";
import { embeddedConnection } from "../database/embedded";
import { migrate } from "../database/migrate";
import { postgresConnection } from "../database/postgres";
import { restoreBackup } from "./restore-backup";
import { writeBackup } from "./write-backup";

const folder = mkdtempSync(path.join(tmpdir(), "kba-backup-"));
const original = path.join(folder, "original.gz");
const record = widget({
  title: 'Quotes ", \\ {braces}, \u2028 and é',
  resourceTypes: ["acme_*", "acme_widget"],
});
let server: PostgresServer;

const linesOf = (file: string) => gunzipSync(readFileSync(file)).toString().trimEnd().split("\n");
const into = (url: string) => async () => postgresConnection(url);

function use(url: string) {
  const database = postgresConnection(url);
  setConnection(database);
  onTestFinished(() => database.close());
  return database;
}

function fileOf(content: string[] | Buffer) {
  const file = path.join(folder, "changed.gz");
  writeFileSync(file, Array.isArray(content) ? gzipSync(content.join("\n")) : content);
  return file;
}

/** Without the header's time and the catalog's epoch, which a restore renews. */
async function contentsOf(database: Connection) {
  const file = path.join(folder, "again.gz");
  await writeBackup(database, createWriteStream(file));
  return linesOf(file)
    .slice(1)
    .map((line) => line.replace(/^\["1","[0-9a-f]{8}",/, ""))
    .sort();
}

let contents: string[];

beforeAll(async () => {
  server = await startPostgres();
  const embedded = embeddedConnection(await migratedPglite());
  setConnection(embedded);
  await seedCatalog({ providers: [acme], records: [record] });
  await writeBackup(embedded, createWriteStream(original));
  contents = await contentsOf(embedded);
  await embedded.close();
});

afterAll(async () => {
  await server.remove();
  rmSync(folder, { recursive: true });
});

it("moves every row from the embedded database to a Postgres server, which then takes new writes", async () => {
  const url = await server.createDatabase();
  await restoreBackup(original, into(url));

  expect(await contentsOf(use(url))).toEqual(contents);
  expect((await getRecord(record.id)).record).toEqual(record);
  await seedCatalog({ records: [widget({ id: "acme-later" })] });
  expect(await db().auditEntry.count()).toBe(2);
});

it("holds one moment, though records are written while it is taken", async () => {
  const url = await server.createDatabase();
  await restoreBackup(original, into(url));
  const database = use(url);
  const file = path.join(folder, "busy.gz");
  let written = 0;
  // A record is written before each of the backup's own queries.
  const interrupted: Connection = {
    ...database,
    transaction: (work) =>
      database.transaction((sql) =>
        work({
          ...sql,
          query: (...args) =>
            seedCatalog({ records: [widget({ id: `acme-${written++}` })] }).then(() => sql.query(...args)),
        }),
      ),
  };
  await writeBackup(interrupted, createWriteStream(file));

  const copy = await server.createDatabase();
  await restoreBackup(file, into(copy));
  use(copy);
  expect(written).toBeGreaterThan(10);
  expect(
    await Promise.all([db().issue.count(), db().issueRevision.count(), db().auditEntry.count()]),
  ).toEqual([2, 2, 2]);
});

it.each([
  ["cut off", () => readFileSync(original).subarray(0, -20), /is damaged/],
  [
    "changed in one byte",
    () => readFileSync(original).map((byte, at) => (at === 900 ? byte ^ 1 : byte)),
    /is damaged|not a backup/,
  ],
  [
    "short of a row",
    () =>
      linesOf(original).toSpliced(
        linesOf(original).findIndex((line) => line[0] === "["),
        1,
      ),
    /rows are missing/,
  ],
  ["empty", () => Buffer.alloc(0), /is damaged|not a backup/],
  ["something else", () => ['{"format":1}'], /is not a backup/],
  ["of a later format", () => ['{"format":"kba-backup","version":2}'], /format 2.*Upgrade kba/],
  [
    "of a later schema",
    () => linesOf(original).map((line) => line.replace('"migrations":[', '$&"9_next",')),
    /newer kba/,
  ],
])("refuses a file that is %s before it opens the database", async (_, content, message) => {
  const connect = vi.fn();
  await expect(restoreBackup(fileOf(content()), connect)).rejects.toThrow(message);
  expect(connect).not.toHaveBeenCalled();
});

it("changes nothing in a database that is in use, or that holds data, or when a row does not load", async () => {
  const url = await server.createDatabase();
  await restoreBackup(original, into(url));
  const portal = postgresConnection(url);
  await portal.pool.query("CREATE TABLE not_ours AS SELECT 1 AS one");
  await expect(restoreBackup(original, into(url), { replace: true })).rejects.toThrow(
    "in use by a running portal",
  );
  await portal.close();

  await expect(restoreBackup(original, into(url))).rejects.toThrow("Add --replace");
  const orphaned = fileOf(
    linesOf(original).map((line) => line.replace('["acme/acme","1.0.0"', '["no/one","1.0.0"')),
  );
  await expect(restoreBackup(orphaned, into(url), { replace: true })).rejects.toThrow("foreign key");
  const check = postgresConnection(url);
  expect(await contentsOf(check).finally(check.close)).toEqual(contents);

  await restoreBackup(original, into(url), { replace: true });
  expect((await use(url).pool.query("SELECT one FROM not_ours")).rows).toEqual([{ one: 1 }]);
});

it("restores the backup of format 1 that is kept as a fixture, and migrates it to today's schema", async () => {
  const url = await server.createDatabase();
  await restoreBackup("server/backup/testdata/version-1.gz", into(url));

  expect(await migrate(use(url))).toBe(0);
  expect(await db().user.findMany()).toMatchObject([{ email: "admin@example.test", role: "admin" }]);
  expect(await getRecord(widget().id)).toMatchObject({ revision: 2, record: { resolution: "fixed" } });
  expect(await db().issueRevision.count()).toBe(2);
});
