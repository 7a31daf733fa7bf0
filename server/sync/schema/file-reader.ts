import { constants } from "node:buffer";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { parseVersion } from "@/core/versions/order";
import { namesIn } from "../../terraform/mirror-builds";
import { readingOf } from "./read-schema-json";
import { SetupError } from "../../terraform/run-program";
import type { SchemaReader } from "./sync-history";

async function textOf(file: string): Promise<string> {
  const stored = await readFile(file);
  const bytes = file.endsWith(".gz")
    ? await promisify(gunzip)(stored, { maxOutputLength: constants.MAX_STRING_LENGTH })
    : stored;
  // Windows PowerShell saves a command's output as UTF-16.
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
}

/** Reads saved output of `providers schema -json`, from files such as `5.31.0.json` and `v5.31.0.json.gz`. */
export function fileReader(source: string, folder: string): SchemaReader {
  const files = new Map<string, string>();
  for (const name of namesIn(folder)) {
    const written = /^v?(\d+\.\d+\.\d+.*)\.json(\.gz)?$/.exec(name)?.[1];
    const version = written && parseVersion(written);
    if (version) files.set(version, name);
  }
  if (files.size === 0) throw new SetupError(`${folder} has no file named like 1.2.3.json or 1.2.3.json.gz.`);
  return {
    origin: "schema-rule",
    releases: [...files.keys()],
    read(release) {
      const name = files.get(release) ?? "";
      return textOf(path.join(folder, name)).then(
        (text) => readingOf(name, text, source),
        (error: Error) => ({ skipped: `${name} cannot be read: ${error.message}.` }),
      );
    },
  };
}
