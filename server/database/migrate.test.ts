import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { startPostgres, type PostgresServer } from "@/test/postgres-server";
import { migrate, readMigrations } from "./migrate";
import { postgresConnection } from "./postgres";

let server: PostgresServer;
beforeAll(async () => void (server = await startPostgres()));
afterAll(() => server.remove());

function open(url: string) {
  const database = postgresConnection(url);
  onTestFinished(() => database.close());
  return database;
}

const migration = (name: string, script: string) => ({ name, script, checksum: script });

it("applies each migration once when instances start together", async () => {
  const url = await server.createDatabase();
  const counts = await Promise.all([1, 2, 3].map(() => migrate(open(url))));
  expect(counts.reduce((sum, count) => sum + count)).toBe(readMigrations().length);
});

it("keeps nothing of a migration that fails, and names it", async () => {
  const database = open(await server.createDatabase());
  const first = migration("1_first", "CREATE TABLE a ()");

  await expect(
    migrate(database, [first, migration("2_second", "CREATE TABLE b (); SELECT 1/0")]),
  ).rejects.toThrow("Migration 2_second failed: division by zero");
  expect(await migrate(database, [first, migration("2_second", "CREATE TABLE b ()")])).toBe(1);
});

it("refuses a migration that was edited after it ran, but not a database that is ahead", async () => {
  const database = open(await server.createDatabase());
  const first = migration("1_first", "CREATE TABLE a ()");
  await migrate(database, [first, migration("2_second", "CREATE TABLE b ()")]);

  expect(await migrate(database, [first])).toBe(0);
  await expect(migrate(database, [migration("1_first", "CREATE TABLE c ()")])).rejects.toThrow(
    "1_first was changed",
  );
});
