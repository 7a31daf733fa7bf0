import type { PasteSession } from "./paste-session";

type Method = keyof PasteSession;

export interface Call {
  id: number;
  method: Method;
  args: unknown[];
}

export type Reply = { progress: number } | { id: number; result?: unknown; error?: string };

let started = 0;

/** The page's handle on a `PasteSession` that runs in a Web Worker. */
export class PasteWorker {
  /** Tells this paste's queries from an earlier one's. */
  readonly key = (started += 1);
  private readonly worker = new Worker(new URL("./paste.worker.ts", import.meta.url), { type: "module" });
  private readonly waiting = new Map<
    number,
    { resolve(result: unknown): void; reject(error: Error): void }
  >();
  private calls = 0;

  constructor(onProgress: (fraction: number) => void) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ("progress" in data) return onProgress(data.progress);
      const caller = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      if (data.error === undefined) caller?.resolve(data.result);
      else caller?.reject(new Error(data.error));
    };
    this.worker.onerror = (): void => this.stop("The reader stopped. Reload the page and try again.");
  }

  call<M extends Method>(
    method: M,
    ...args: Parameters<PasteSession[M]>
  ): Promise<Awaited<ReturnType<PasteSession[M]>>> {
    const id = (this.calls += 1);
    this.worker.postMessage({ id, method, args } satisfies Call);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  /** Ends the work at once, and drops the paste. */
  stop(reason = "Cancelled."): void {
    this.worker.terminate();
    for (const { reject } of this.waiting.values()) reject(new Error(reason));
    this.waiting.clear();
  }
}
