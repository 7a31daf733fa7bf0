import { AppError } from "./app-error";

const MIB = 1024 * 1024;
export const DEFAULT_BODY_LIMIT = 4 * MIB;

function tooLarge(limit: number): AppError {
  const size = limit >= MIB ? `${Math.round(limit / MIB)} MiB` : `${Math.round(limit / 1024)} KiB`;
  return new AppError(413, `The request is larger than the limit of ${size}.`);
}

/** Throws 413 if the client announces more than `limit` bytes. Otherwise gives what it announces, or 0. */
export function refuseAnnouncedSize(request: Request, limit: number): number {
  const announced = Number(request.headers.get("content-length"));
  if (announced > limit) throw tooLarge(limit);
  return announced;
}

/** The body as it arrives. Past `limit` bytes it throws 413, before the rest is read. */
export async function* bodyChunks(request: Request, limit: number): AsyncGenerator<Uint8Array> {
  refuseAnnouncedSize(request, limit);
  const reader = request.body?.getReader();
  let size = 0;
  while (reader) {
    const { done, value } = await reader.read().catch((cause: unknown) => {
      throw new AppError(400, "The request ended before its body did.", { cause });
    });
    if (done) return;
    size += value.length;
    if (size > limit) throw tooLarge(limit);
    yield value;
  }
}

export async function readBody(request: Request, limit = DEFAULT_BODY_LIMIT): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of bodyChunks(request, limit)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** An empty body reads as `{}`. */
export async function readJson(request: Request, limit = DEFAULT_BODY_LIMIT): Promise<unknown> {
  const text = new TextDecoder().decode(await readBody(request, limit));
  try {
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch (error) {
    throw new AppError(400, `The body is not JSON: ${(error as Error).message}`);
  }
}
