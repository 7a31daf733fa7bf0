import { setTimeout as sleep } from "node:timers/promises";
import { db } from "../database/client";
import { errorTrace, log } from "../log";
import { processWide } from "../process-wide";
import { GitError } from "./git/run-git";
import { SetupError } from "../terraform/run-program";
import { syncProvider, type SyncOptions, type SyncProgress, type SyncStore } from "./sync-provider";
import { HEARTBEAT_MS } from "./sync-run";

type Inputs = Pick<SyncOptions, "repository" | "schemas">;

const underWay = processWide("syncs", () => new Map<AbortController, Promise<void>>());

async function perform(id: string, store: SyncStore, inputs: Inputs, stop: AbortController): Promise<void> {
  let progress: SyncProgress | undefined;
  let ended = false;
  // The row is how other instances see progress, and how they ask the run to stop.
  const touch = (data: object = {}): Promise<{ count: number }> =>
    db().syncRun.updateMany({
      where: { id, state: "running" },
      data: { touchedAt: new Date(), progress: progress && { ...progress }, ...data },
    });
  async function beat(): Promise<void> {
    for (await sleep(HEARTBEAT_MS); !ended; await sleep(HEARTBEAT_MS)) {
      if ((await touch().catch(() => null))?.count === 0) stop.abort();
    }
  }
  void beat();

  const end = await syncProvider(store, {
    ...inputs,
    signal: stop.signal,
    onProgress: (latest) => (progress = latest),
  }).then(
    (result) => ({ state: "done", result }),
    (error: unknown) => {
      if (stop.signal.aborted) return { state: "stopped" };
      if (error instanceof GitError || error instanceof SetupError)
        return { state: "failed", error: error.message };
      log().error({ error: errorTrace(error), provider: store.provider.source }, "sync failed");
      return { state: "failed", error: "The sync failed unexpectedly. The log says where." };
    },
  );
  ended = true;
  await touch({ ...end, runningFor: null });
}

/** Carries out the run that has this row. It never rejects: the row tells how it ended. */
export function performSync(id: string, store: SyncStore, inputs: Inputs): Promise<void> {
  const stop = new AbortController();
  const finished = perform(id, store, inputs, stop)
    .catch((error: unknown) =>
      log().error({ error: errorTrace(error) }, "the end of a sync could not be recorded"),
    )
    .finally(() => underWay.delete(stop));
  underWay.set(stop, finished);
  return finished;
}

/** Stops this process's runs. Call it before the database closes. */
export async function stopSyncs(): Promise<void> {
  for (const stop of underWay.keys()) stop.abort();
  await Promise.all(underWay.values());
}
