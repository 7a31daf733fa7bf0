import PgBoss from "pg-boss";
import type { Pool } from "pg";
import { connection } from "../database/connection";
import { errorTrace, log } from "../log";

export interface Job {
  name: string;
  /** When it runs on a Postgres server, in UTC. */
  cron: string;
  /** How often it runs on the embedded database, whose portal may not be up at any fixed hour. */
  everyMinutes: number;
  run(): Promise<unknown>;
}

export interface Schedule {
  stop(): Promise<void>;
}

const MINUTE = 60_000;
/** Two instances that create pg-boss's tables at once deadlock. */
const SETUP_LOCK = 72707370;

async function perform({ name, run }: Job): Promise<void> {
  try {
    await run();
    log().debug({ job: name }, "job done");
  } catch (error) {
    log().error({ job: name, error: errorTrace(error) }, "job failed");
  }
}

function scheduleOnTimers(jobs: Job[]): Schedule {
  const timers = new Map<Job, NodeJS.Timeout>();
  let stopped = false;
  function runAfter(minutes: number, job: Job): void {
    if (stopped) return;
    const run = (): void => void perform(job).then(() => runAfter(job.everyMinutes, job));
    timers.set(job, setTimeout(run, minutes * MINUTE).unref());
  }
  for (const job of jobs) runAfter(1, job);
  return {
    async stop() {
      stopped = true;
      for (const timer of timers.values()) clearTimeout(timer);
    },
  };
}

async function scheduleOnQueue(jobs: Job[], pool: Pool, pollSeconds: number): Promise<Schedule> {
  const boss = new PgBoss({
    db: { executeSql: (sql, values) => pool.query(sql, values) },
    cronMonitorIntervalSeconds: pollSeconds,
    cronWorkerIntervalSeconds: pollSeconds,
  });
  boss.on("error", (error) => log().warn({ error: errorTrace(error) }, "job queue"));
  await connection().transaction(async (sql) => {
    await sql.execute(`SELECT pg_advisory_xact_lock(${SETUP_LOCK})`);
    await boss.start();
    for (const { name, cron } of jobs) {
      // At most one runs and one waits, however long a run takes.
      await boss.createQueue(name, { name, policy: "stately", retryLimit: 0, expireInSeconds: 3600 });
      await boss.schedule(name, cron);
    }
  });
  for (const job of jobs)
    await boss.work(job.name, { pollingIntervalSeconds: pollSeconds }, () => perform(job));
  return { stop: () => boss.stop({ graceful: true, timeout: 2_000, wait: true }) };
}

/** However many instances share a Postgres server, each job runs once when it is due. */
export async function schedule(jobs: Job[], pollSeconds = 15): Promise<Schedule> {
  const { pool } = connection();
  return pool ? scheduleOnQueue(jobs, pool, pollSeconds) : scheduleOnTimers(jobs);
}
