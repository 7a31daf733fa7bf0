import { availableParallelism } from "node:os";
import { MessageChannel } from "node:worker_threads";
import { Piscina } from "piscina";
import type { Scope } from "@/core/match/scope";
import { AppError } from "../http/app-error";
import { errorTrace, log } from "../log";
import { packagePath } from "../package-path";
import { processWide } from "../process-wide";
import { SMALL_PASTE } from "./admission";
import type { DiagnosisResult, DiagnosisTask } from "./task";

const TIME_LIMIT_MS = 120_000;
const HEAP_LIMIT_MIB = 1536;

function pool(lane: "small" | "large"): Piscina<DiagnosisTask, DiagnosisResult> {
  return processWide(`${lane}-diagnoses`, () => {
    const workers = new Piscina<DiagnosisTask, DiagnosisResult>({
      filename: packagePath("dist/diagnose-worker.mjs"),
      // An idle large worker ends, which gives its heap back.
      minThreads: lane === "small" ? 1 : 0,
      maxThreads: availableParallelism() > 2 ? 2 : 1,
      idleTimeout: 10_000,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MIB },
    });
    return workers.on("error", (error) =>
      log().error({ error: errorTrace(error) }, "diagnosis worker failed"),
    );
  });
}

/** Hands the body over to a worker thread, and serves it the catalog that it then asks for. */
export async function runInWorker(
  task: Omit<DiagnosisTask, "catalog">,
  catalogFor: (scope: Scope) => Promise<string>,
): Promise<DiagnosisResult> {
  const { port1, port2 } = new MessageChannel();
  const abort = new AbortController();
  const timer = setTimeout(
    () => abort.abort(new AppError(503, "The diagnosis took too long. Run `kba diagnose` instead.")),
    TIME_LIMIT_MS,
  );
  port1.once("message", (scope: Scope) => {
    catalogFor(scope).then(
      (json) => port1.postMessage(json),
      (error: unknown) => abort.abort(error),
    );
  });
  try {
    const lane = task.body.length > SMALL_PASTE ? "large" : "small";
    const transferList = [task.body.buffer, port2] as never;
    return await pool(lane).run({ ...task, catalog: port2 }, { transferList, signal: abort.signal });
  } catch (error) {
    if (abort.signal.aborted) throw abort.signal.reason;
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new AppError(
      413,
      "This paste needs more memory than the portal gives one. Run `kba diagnose` instead.",
    );
  } finally {
    clearTimeout(timer);
    port1.close();
  }
}
