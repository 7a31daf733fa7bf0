import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { counted } from "@/core/text/wording";
import { OPERATOR } from "@/server/accounts/actor";
import { filesUnder, readText } from "@/server/content/content-files";
import { providerFolders } from "@/server/content/load-providers";
import { unpack, type Files } from "@/server/content/read-archive";
import { ARCHIVE_LIMIT, pack } from "@/server/editing/archive";
import type { Imported } from "@/server/editing/import-records";
import { foldersAt } from "@/server/editing/lint-content";
import { print } from "../output/terminal";
import { withDatabase } from "../portal/with-database";

function filesAt(source: string): [path: string, text: string][] {
  const size = /\.zip$/i.test(source) ? statSync(source, { throwIfNoEntry: false })?.size : undefined;
  if (size !== undefined) {
    if (size > ARCHIVE_LIMIT)
      throw new Error(`${source} is larger than the limit of ${ARCHIVE_LIMIT / 2 ** 20} MiB.`);
    return Object.entries(unpack(readFileSync(source))).map(([file, text]) => [`${source}/${file}`, text]);
  }
  const folders = foldersAt(source);
  const files = [
    ...folders.flatMap((folder) => filesUnder(folder).map((file) => path.join(folder, file))),
    ...providerFilesFor(source, folders),
  ];
  return files.map((file) => [path.relative(process.cwd(), file), readText(file)]);
}

/** An export has a providers/ beside its issues/. It counts where the path that was given holds both. */
function providerFilesFor(source: string, records: string[]): string[] {
  const roots = new Set(records.map((folder) => path.resolve(folder, "../../..")));
  return [...roots]
    .filter((root) => !path.relative(source, root).startsWith(".."))
    .flatMap((root) => providerFolders(root))
    .flatMap((folder) => ["provider.yaml", "releases.tsv"].map((file) => path.join(folder, file)))
    .filter((file) => existsSync(file));
}

function outcomeLines(
  { created, replaced, unchanged, providers = [], preview }: Imported,
  dryRun: boolean,
): string[] {
  return [
    ...providers.map(
      ({ source, details, releases }) =>
        `provider  ${source}: ${details === "unchanged" ? "" : `${details}, `}${counted(releases.length, "release")}`,
    ),
    ...created.map((id) => `new       ${id}`),
    ...replaced.map((id) => `replaced  ${id}`),
    ...(preview && replaced.length > 0 ? [`To replace only these, add: --replace --preview ${preview}`] : []),
    `${created.length} new, ${replaced.length} replaced, ${unchanged.length} unchanged.${dryRun ? " Nothing was saved." : ""}`,
  ];
}

export function define(command: Command): void {
  command
    .description(
      "Publish records from files in the content/ format, with their providers and releases: all of them, or if any breaks a rule, none.",
    )
    .argument("<paths...>", "record folders, folders above them, or zip files")
    .option("--replace", "overwrite stored records that differ; their history keeps the old text", false)
    .option("--dry-run", "check and report, but save nothing", false)
    .option("--preview <code>", "what a dry run printed; refuse if anything else would now change")
    .action(async (paths: string[], options: { replace: boolean; dryRun: boolean; preview?: string }) => {
      const { replace, dryRun, preview } = options;
      const files: Files = Object.fromEntries(
        paths.flatMap(filesAt).map(([file, text]) => [file.replaceAll("\\", "/"), text]),
      );
      const imported = await withDatabase({
        async viaPortal(portal) {
          const query = new URLSearchParams({ replace: String(replace), dryRun: String(dryRun) });
          if (preview) query.set("preview", preview);
          const init = { method: "POST", body: pack(files), headers: { "content-type": "application/zip" } };
          return (await (await portal.fetch(`/api/v1/import?${query}`, init)).json()) as Imported;
        },
        direct: async () =>
          (await import("@/server/editing/import-records")).importRecords(OPERATOR, files, options),
      });
      print(outcomeLines(imported, dryRun));
    });
}
