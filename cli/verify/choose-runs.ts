import { existsSync } from "node:fs";
import path from "node:path";
import { findProvider } from "@/core/catalog/find-provider";
import { recordFromFiles, RUNNABLE_FILE } from "@/core/catalog/record-files";
import { affectedRanges, carries } from "@/core/status/status";
import { compareVersions, parseVersion } from "@/core/versions/order";
import { contentError } from "@/server/content/content-files";
import { readRecordFolder, recordFolders } from "@/server/content/load-records";
import { foldersAt } from "@/server/editing/lint-content";
import type { RunnableRecord } from "./verify-record";

export interface Chosen {
  folder: string;
  record: RunnableRecord;
  /** In version order. */
  releases: string[];
}

interface Release {
  provider: string | null;
  version: string;
}

function parseRelease(text: string): Release {
  const at = text.lastIndexOf("@");
  const version = parseVersion(text.slice(at + 1));
  if (!version)
    throw new Error(`--release takes a whole version or SOURCE@VERSION, such as aws@6.46.0, not "${text}".`);
  return { provider: at < 0 ? null : text.slice(0, at), version };
}

function hasRepro(folder: string): boolean {
  return existsSync(path.join(folder, RUNNABLE_FILE));
}

function foldersOf(targets: readonly string[], contentDir: string): string[] {
  const known = recordFolders(contentDir);
  if (targets.length === 0) return known.filter(hasRepro);
  return targets.flatMap((target) => {
    const byId = known.filter((folder) => !existsSync(target) && path.basename(folder) === target);
    if (byId.length === 0 && !existsSync(target))
      throw new Error(`No record has the id "${target}". Try kba search.`);
    const found = (byId.length > 0 ? byId : foldersAt(target)).filter(hasRepro);
    if (found.length === 0) throw new Error(`${target} has no ${RUNNABLE_FILE}, so there is nothing to run.`);
    return found;
  });
}

function load(folder: string): RunnableRecord {
  const parsed = recordFromFiles(readRecordFolder(folder));
  if ("record" in parsed) return parsed.record as RunnableRecord;
  throw new Error(parsed.problems.map((problem) => contentError(folder, problem).message).join("\n"));
}

/** Those that it was run on before. Failing that, both sides of its last fix. */
function usualReleases({ runnable, versions }: RunnableRecord): string[] {
  if (runnable.runs.length > 0) return runnable.runs.map(({ version }) => version);
  const range = affectedRanges(versions).at(-1);
  return [range?.lastSeen, range?.fixed].filter((version) => typeof version === "string");
}

/** With no targets, a release picks the records that it may still carry: those with no fix known before it. */
export function chooseRuns(
  targets: readonly string[],
  asked: readonly string[],
  contentDir: string,
): Chosen[] {
  const wanted = asked.map(parseRelease);
  if (targets.length === 0 && wanted.some(({ provider }) => provider === null))
    throw new Error("Say whose release it is, as in --release aws@6.46.0, or name the records.");

  function releasesFor(record: RunnableRecord): string[] {
    if (wanted.length === 0) return usualReleases(record);
    return wanted
      .filter(({ provider }) => provider === null || findProvider([{ source: record.provider }], provider))
      .map(({ version }) => version)
      .filter((version) => targets.length > 0 || carries(record.versions, version));
  }

  return [...new Set(foldersOf(targets, contentDir))].flatMap((folder) => {
    const record = load(folder);
    const releases = [...new Set(releasesFor(record))].sort(compareVersions);
    return releases.length > 0 ? { folder, record, releases } : [];
  });
}
