import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { readReleaseList, withReleases, writeReleaseList } from "@/core/editing/release-list";
import { OPERATOR } from "@/server/accounts/actor";
import { readText } from "@/server/content/content-files";
import { recordFoldersIn, unpack, type Files } from "@/server/content/read-archive";
import { pack } from "@/server/editing/archive";
import { exportQuery } from "@/server/editing/requests";
import { validateQuery } from "@/server/http/validate";
import { print } from "../output/terminal";
import { counted } from "@/core/text/wording";
import { withDatabase } from "../portal/with-database";

interface Options {
  out: string;
  provider?: string;
  changed?: boolean;
  force?: boolean;
}

function fetchFiles(ids: string[], { provider, changed }: Options): Promise<Files> {
  const query = new URLSearchParams({
    provider: provider?.toLowerCase() ?? "",
    changed: String(Boolean(changed)),
  });
  for (const id of ids) query.append("id", id);
  const selection = validateQuery(exportQuery, query);
  return withDatabase({
    viaPortal: async (portal) =>
      unpack(new Uint8Array(await (await portal.fetch(`/api/v1/export?${query}`)).arrayBuffer())),
    direct: async () => (await import("@/server/editing/export-records")).exportRecords(OPERATOR, selection),
  });
}

function writeFolder(files: Files, { out, force }: Options): void {
  const placeOf = (file: string): string => path.join(out, path.relative("content", file));
  const isRecords = (file: string): boolean => file.startsWith("content/issues/");
  const taken = Object.keys(files).filter(isRecords).map(placeOf).find(existsSync);
  if (taken && !force) throw new Error(`${taken} exists. Add --force to overwrite, or choose another --out.`);
  const texts = Object.entries(files).map(([file, text]) => {
    const place = placeOf(file);
    if (isRecords(file) || !existsSync(place)) return [place, text] as const;
    const there = readText(place);
    if (!file.endsWith("releases.tsv")) return [place, force ? text : there] as const;
    // A checkout may know releases that the portal does not.
    return [place, writeReleaseList(withReleases(readReleaseList(there), readReleaseList(text)))] as const;
  });
  // An example that the record no longer has would fail the lint.
  for (const folder of recordFoldersIn(files).keys()) {
    rmSync(path.join(placeOf(folder), "examples"), { recursive: true, force: true });
  }
  for (const [place, text] of texts) {
    mkdirSync(path.dirname(place), { recursive: true });
    writeFileSync(place, text);
  }
}

export function define(command: Command): void {
  command
    .description(
      "Write the portal's records as files in the content/ format, to contribute or to import elsewhere.",
    )
    .argument("[ids...]", "records to export (default: all)")
    .option("--out <path>", "a content folder, or a file that ends in .zip", "content")
    .option("--provider <source>", "only this provider's records")
    .option("--changed", "only records made or edited in the portal")
    .option("--force", "overwrite files that are there")
    .action(async (ids: string[], options: Options) => {
      const { out, force } = options;
      const isZip = /\.zip$/i.test(out);
      if (isZip && existsSync(out) && !force) throw new Error(`${out} exists. Add --force to overwrite it.`);
      const files = await fetchFiles(ids, options);
      if (isZip) writeFileSync(out, pack(files));
      else writeFolder(files, options);
      print([`Wrote ${counted(recordFoldersIn(files).size, "record")} to ${out}.`]);
    });
}
