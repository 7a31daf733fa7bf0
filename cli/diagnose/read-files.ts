import { readFileSync, statSync, createReadStream } from "node:fs";
import { LOCAL_PASTE_LIMIT } from "@/core/read/limits";

export interface FileInput {
  name: string;
  content: Buffer;
}

export const STANDARD_INPUT = "stdin";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder; name the files in it",
  EACCES: "permission denied",
};

function tooLarge(): Error {
  return new Error(`The input is larger than ${LOCAL_PASTE_LIMIT / 2 ** 20} MiB, the most that kba reads.`);
}

async function readStream(stream: AsyncIterable<Buffer>, room: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > room) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

async function readFile(file: string, room: number): Promise<Buffer> {
  try {
    const stats = statSync(file);
    // A pipe, such as `<(terraform show)`, has no size to check beforehand.
    if (!stats.isFile()) return await readStream(createReadStream(file), room);
    if (stats.size > room) throw tooLarge();
    return readFileSync(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new Error(`Cannot read ${file}: ${CAUSES[code] ?? message}.`) : error;
  }
}

/** `-` is standard input. Reading stops as soon as the files together pass the limit. */
export async function readFiles(files: string[]): Promise<FileInput[]> {
  const inputs: FileInput[] = [];
  let room = LOCAL_PASTE_LIMIT;
  for (const file of new Set(files)) {
    const content = await (file === "-" ? readStream(process.stdin, room) : readFile(file, room));
    room -= content.length;
    inputs.push({ name: file === "-" ? STANDARD_INPUT : file, content });
  }
  return inputs;
}
