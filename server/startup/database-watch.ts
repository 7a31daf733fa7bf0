import { connection } from "../database/connection";
import { log } from "../log";

const LATELY_MS = 5_000;

let lostAt = -Infinity;
let away = false;
let probe: Promise<boolean> | null = null;

function noteLoss(): void {
  lostAt = Date.now();
}

export function watchDatabase(): void {
  connection()
    .pool?.on("error", noteLoss)
    .on("connect", (client) => client.on("error", noteLoss));
}

export function lostDatabaseLately(): boolean {
  return Date.now() - lostAt < LATELY_MS;
}

async function ask(): Promise<boolean> {
  const answers =
    (await connection()
      .pool?.query("SELECT 1")
      .then(
        () => true,
        () => false,
      )) ?? true;
  if (!answers) noteLoss();
  if (away === answers) log()[answers ? "info" : "error"](answers ? "database is back" : "database is away");
  away = !answers;
  return answers;
}

/** Requests that ask at the same time share one query. */
export function databaseAnswers(): Promise<boolean> {
  return (probe ??= ask().finally(() => (probe = null)));
}
