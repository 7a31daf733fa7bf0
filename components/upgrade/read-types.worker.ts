import { readInputs } from "@/core/read/read";
import { type ProviderChoice, type ProviderUse, typesInUse } from "./types-in-use";

export interface ReadRequest {
  files: File[];
  providers: ProviderChoice[];
}

export type ReadReply = { uses: ProviderUse[] } | { error: string };

async function read({ files, providers }: ReadRequest): Promise<ReadReply> {
  try {
    const inputs = await Promise.all(
      files.map(async (file) => ({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) })),
    );
    return { uses: typesInUse(readInputs(inputs), providers) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<ReadRequest>) => {
  void read(data).then((reply) => postMessage(reply));
});
