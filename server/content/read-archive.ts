import { unzipSync, type UnzipFileInfo } from "fflate";
import { RECORD_FILE, type RecordFiles } from "@/core/catalog/record-files";
import { decode } from "@/core/read/decode";
import { AppError } from "../http/app-error";

const MIB = 1024 * 1024;
export const MAX_ARCHIVED_RECORDS = 2000;
const UNPACKED_LIMIT = 128 * MIB;
const MAX_ENTRIES = 50_000;

/** A folder and a file in it. None is hidden: macOS adds a hidden twin of each file. */
const BESIDE_RECORD = /^(?:(.*)\/)?([^./][^/]*\.(?:yaml|tf))$/;
const EXAMPLE = /^(?:(.*)\/)?(examples\/[^./][^/]*)$/;

/** Text by path, with forward slashes. */
export type Files = Record<string, string>;

/** Nothing is written to disk, so a path is only ever a name. Sizes are checked before anything is inflated. */
export function unpack(archive: Uint8Array): Files {
  let [size, entries] = [0, 0];
  function isWanted({ name, originalSize, size: packedSize }: UnzipFileInfo): boolean {
    size += Math.max(originalSize, packedSize);
    entries += 1;
    if (size > UNPACKED_LIMIT || entries > MAX_ENTRIES) {
      throw new AppError(
        413,
        `The archive holds more than ${UNPACKED_LIMIT / MIB} MiB or ${MAX_ENTRIES} files.`,
      );
    }
    const path = name.slice(-300).replaceAll("\\", "/");
    return [BESIDE_RECORD, EXAMPLE, /(^|\/)releases\.tsv$/].some((form) => form.test(path));
  }
  try {
    const files = Object.entries(unzipSync(archive, { filter: isWanted }));
    // PowerShell's Compress-Archive writes backslashes.
    return Object.fromEntries(files.map(([path, bytes]) => [path.replaceAll("\\", "/"), decode(bytes)]));
  } catch (cause) {
    if (cause instanceof AppError) throw cause;
    throw new AppError(400, "That is not a zip archive, or it is damaged or encrypted.", { cause });
  }
}

/** The files of each folder that holds a `record.yaml`, however deep it lies. */
export function recordFoldersIn(files: Files): Map<string, RecordFiles> {
  const folders = new Map<string, RecordFiles>();
  for (const [path, text] of Object.entries(files)) {
    for (const form of [BESIDE_RECORD, EXAMPLE]) {
      const [, folder = "", file] = form.exec(path) ?? [];
      if (!file || !Object.hasOwn(files, folder ? `${folder}/${RECORD_FILE}` : RECORD_FILE)) continue;
      folders.set(folder, Object.assign(folders.get(folder) ?? {}, { [file]: text }));
    }
  }
  return folders;
}
