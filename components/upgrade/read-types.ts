import { LOCAL_PASTE_LIMIT } from "@/core/read/limits";
import type { ReadReply, ReadRequest } from "./read-types.worker";
import type { ProviderUse } from "./types-in-use";

/** Reads the files in a worker of its own. Nothing is sent anywhere. */
export async function readTypes(request: ReadRequest): Promise<ProviderUse[]> {
  if (request.files.reduce((bytes, { size }) => bytes + size, 0) > LOCAL_PASTE_LIMIT) {
    throw new Error(
      `The page reads up to ${LOCAL_PASTE_LIMIT / 2 ** 20} MiB. Drop the configuration instead.`,
    );
  }
  const worker = new Worker(new URL("./read-types.worker.ts", import.meta.url), { type: "module" });
  const reply = await new Promise<ReadReply>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<ReadReply>) => resolve(data);
    worker.onerror = () => resolve({ error: "The reader could not start. Reload the page and try again." });
    worker.postMessage(request);
  });
  worker.terminate();
  if ("error" in reply) throw new Error(reply.error);
  if (reply.uses.length === 0)
    throw new Error("Nothing in that names a resource type of a provider in the catalog.");
  return reply.uses;
}
