import { constants } from "node:os";

const STOPS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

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
