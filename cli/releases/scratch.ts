import { mkdtemp, realpath, rm } from "node:fs/promises";
import { constants, tmpdir } from "node:os";
import path from "node:path";

const STOPS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A folder that only the user can read, and that is removed however the work ends. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await realpath(await mkdtemp(path.join(tmpdir(), "kba-")));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Turns Ctrl-C into an abort, so that programs are ended and scratch folders removed before the command exits. */
export async function interruptibly(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  function stop(signal: (typeof STOPS)[number]): void {
    process.exitCode = 128 + constants.signals[signal];
    controller.abort();
  }
  for (const signal of STOPS) process.on(signal, stop);
  try {
    await work(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  } finally {
    for (const signal of STOPS) process.off(signal, stop);
  }
}
