import { existsSync, statSync } from "node:fs";
import path from "node:path";
import type { Provider } from "@/core/catalog/catalog";
import type { FileProblem, Problem } from "@/core/catalog/problem";
import type { IssueRecord } from "@/core/catalog/record";
import { locateProblems, RECORD_FILE, recordFromFiles, type RecordFiles } from "@/core/catalog/record-files";
import { contestedLookalikes } from "@/core/lint/false-alarms";
import { lintRecord } from "@/core/lint/lint-record";
import { runProblems } from "@/core/lint/runs";
import { filesUnder } from "../content/content-files";
import { loadHealthyPlans } from "../content/load-healthy";
import { loadProviders } from "../content/load-providers";
import { readRecordFolder, recordFolders } from "../content/load-records";

export interface LintedFolder {
  folder: string;
  problems: FileProblem[];
}

interface Loaded extends LintedFolder {
  files: RecordFiles;
  record: IssueRecord | null;
}

/**
 * Checks the records at or under `targets`, or with none all of `contentDir`, against every record
 * of `contentDir`. A broken record that was not asked for is passed over.
 */
export function lintContent(contentDir: string, targets: readonly string[] = []): LintedFolder[] {
  const catalog = recordFolders(path.resolve(contentDir));
  const wanted = new Set(
    targets.length > 0 ? targets.flatMap((target) => foldersAt(target, catalog)) : catalog,
  );
  // A copy outside the catalog, such as an export, stands in for the record that it would replace.
  const outside = new Set(
    [...wanted].filter((folder) => !catalog.includes(folder)).map((folder) => path.basename(folder)),
  );
  const unasked = catalog
    .filter((folder) => !wanted.has(folder) && !outside.has(path.basename(folder)))
    .map(load);
  const asked = [...wanted].map(load);
  const all = [...asked, ...unasked];
  const context = {
    providers: [...providersBeside(wanted, contentDir), ...loadProviders(contentDir)],
    others: recordsOf(all),
    healthy: loadHealthyPlans(contentDir),
  };
  const rivals = recordsOf(unasked);

  return asked.map(({ folder, files, record, problems }) => {
    if (!record) return { folder, problems };
    const found = [
      ...idProblems(folder, record, all),
      ...lintRecord(record, context),
      ...runProblems(record),
      ...contestedLookalikes(record, rivals),
    ];
    return { folder, problems: locateProblems(files, found) };
  });
}

/** An export carries the providers that were added in its portal, in a providers/ of its own. */
function providersBeside(folders: Set<string>, contentDir: string): Provider[] {
  const roots = new Set([...folders].map((folder) => path.resolve(folder, "../../..")));
  roots.delete(path.resolve(contentDir));
  return [...roots]
    .filter((root) => existsSync(path.join(root, "issues")))
    .flatMap((root) => loadProviders(root));
}

function load(folder: string): Loaded {
  const files = readRecordFolder(folder);
  return { folder, files, record: null, problems: [], ...recordFromFiles(files) };
}

function recordsOf(loaded: Loaded[]): IssueRecord[] {
  return loaded.flatMap(({ record }) => record ?? []);
}

function idProblems(folder: string, { id }: IssueRecord, all: Loaded[]): Problem[] {
  const name = path.basename(folder);
  const twin = all.find((other) => other.folder !== folder && other.record?.id === id);
  const messages = [
    name !== id && `is ${id}, but the folder is named ${name}`,
    twin && `is also the id of ${path.relative(process.cwd(), twin.folder)}`,
  ];
  return messages.flatMap((message) => (message ? [{ place: "id", message }] : []));
}

/** A target is a record's folder, a file in one, or any folder above some. */
export function foldersAt(target: string, known: readonly string[] = []): string[] {
  const at = path.resolve(target);
  if (!existsSync(at)) throw new Error(`${target} does not exist.`);
  const isWithin = (inner: string, outer: string): boolean => (inner + path.sep).startsWith(outer + path.sep);
  const listed = known.filter((folder) => isWithin(folder, at) || isWithin(at, folder));
  if (listed.length > 0) return listed;
  const root = statSync(at).isDirectory() ? at : path.dirname(at);
  const files = root === at ? filesUnder(at) : [path.basename(at)];
  const found = files.filter((file) => path.basename(file) === RECORD_FILE);
  if (found.length === 0) throw new Error(`${target} holds no ${RECORD_FILE}.`);
  return found.map((file) => path.join(root, path.dirname(file)));
}
