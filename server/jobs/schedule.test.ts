import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { startPostgres } from "@/test/postgres-server";
import { setConnection } from "../database/connection";
import { postgresConnection } from "../database/postgres";
import { log } from "../log";
import { schedule } from "./schedule";

it("runs a due job once, however many instances start together", async () => {
  const server = await startPostgres();
  const database = postgresConnection(server.url);
  setConnection(database);
  onTestFinished(() => database.close().finally(() => server.remove()));
  // The job is due for the rest of this minute, which has to leave the instances time to start.
  if (new Date().getUTCSeconds() > 45) await sleep(15_000);
  const run = vi.fn(async () => {});
  const job = { name: "count", cron: `${new Date().getUTCMinutes()} * * * *`, everyMinutes: 60, run };

  const instances = await Promise.all([1, 2, 3].map(() => schedule([job], 1)));
  await vi.waitFor(() => expect(run).toHaveBeenCalled(), { timeout: 30_000 });
  await sleep(4_000);
  await Promise.all(instances.map((instance) => instance.stop()));

  expect(run).toHaveBeenCalledTimes(1);
}, 120_000);

it("on the embedded database, runs soon after the start and then at its interval, even after a failure", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  vi.spyOn(log(), "error").mockImplementation(() => {});
  setConnection({ pool: null } as never);
  const run = vi.fn(() => Promise.reject(new Error("failed")));

  const timers = await schedule([{ name: "count", cron: "", everyMinutes: 15, run }]);
  await vi.advanceTimersByTimeAsync(32 * 60_000);
  await timers.stop();
  await vi.advanceTimersByTimeAsync(60 * 60_000);

  expect(run).toHaveBeenCalledTimes(3);
});
