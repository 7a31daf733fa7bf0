import type { FileProblem, Problem } from "@/core/catalog/problem";
import type { IssueRecord } from "@/core/catalog/record";
import { locateProblems, RECORD_FILE, recordFromFiles, type RecordFiles } from "@/core/catalog/record-files";
import { MAX_ARCHIVED_RECORDS, recordFoldersIn, unpack, type Files } from "../../content/read-archive";
import { AppError } from "../../http/app-error";
import { importRefusal } from "./import-refusal";
import { readProviders } from "./read-providers";

export interface ImportEntry {
  folder: string;
  files: RecordFiles;
  record: IssueRecord;
}

/** What a zip archive or files hold. Refuses all of it if a record does not fit the schema. */
export function readImport(
  source: Files | Uint8Array,
): { entries: ImportEntry[] } & ReturnType<typeof readProviders> {
  const all = source instanceof Uint8Array ? unpack(source) : source;
  const folders = recordFoldersIn(all);
  if (folders.size === 0) throw new AppError(422, `Nothing was imported: there is no ${RECORD_FILE} in it.`);
  if (folders.size > MAX_ARCHIVED_RECORDS) {
    throw new AppError(
      413,
      `An import holds ${MAX_ARCHIVED_RECORDS} records at most, and this has ${folders.size}.`,
    );
  }
  const entries = new Map<string, ImportEntry>();
  const problems: FileProblem[] = [];
  for (const [folder, files] of folders) {
    const parsed = recordFromFiles(files);
    const twin = "record" in parsed ? entries.get(parsed.record.id) : undefined;
    if ("problems" in parsed) problems.push(...inFolder(folder, parsed.problems));
    else if (!twin) entries.set(parsed.record.id, { folder, files, record: parsed.record });
    else
      problems.push(
        ...inFolder(
          folder,
          locateProblems(files, [{ place: "id", message: `is also the id of ${twin.folder}` }]),
        ),
      );
  }
  if (problems.length > 0) throw importRefusal(problems);
  return { entries: [...entries.values()], ...readProviders(all) };
}

/** Gives each problem its file and line, which takes parsing the YAML again. */
export function locateInFolders(
  faulty: { folder: string; files: RecordFiles; problems: Problem[] }[],
): FileProblem[] {
  return faulty.flatMap(({ folder, files, problems }) => inFolder(folder, locateProblems(files, problems)));
}

function inFolder(folder: string, problems: FileProblem[]): FileProblem[] {
  return problems.map((problem) => ({
    ...problem,
    file: folder ? `${folder}/${problem.file}` : problem.file,
  }));
}
