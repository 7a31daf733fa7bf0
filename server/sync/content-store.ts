import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { tsvFormatRows } from "d3-dsv";
import type { IssueRecord } from "@/core/catalog/record";
import { RECORD_FILE, recordFromFiles, type RecordFiles } from "@/core/catalog/record-files";
import { compareVersions } from "@/core/versions/order";
import { contentError } from "../content/content-files";
import { loadNotes, loadProvider } from "../content/load-providers";
import { readRecordFolder, recordFolders } from "../content/load-records";
import { replaceFile } from "../replace-file";
import { amendRecordFile } from "./amend-record-file";
import { amended, type Amendment } from "./judge-fix";
import type { SyncStore } from "./sync-provider";

function recordIn(folder: string, files: RecordFiles = readRecordFolder(folder)): IssueRecord {
  const parsed = recordFromFiles(files);
  if ("record" in parsed) return parsed.record;
  throw contentError(folder, parsed.problems[0] ?? { file: RECORD_FILE, place: "", message: "is not valid" });
}

async function writeTable(file: string, header: string[], rows: string[][]): Promise<void> {
  const sorted = rows.toSorted(([a = ""], [b = ""]) => compareVersions(a, b));
  const text = `${tsvFormatRows([header, ...sorted])}\n`;
  const present = existsSync(file) ? readFileSync(file, "utf8").replaceAll("\r\n", "\n") : null;
  if (present === null ? rows.length > 0 : present !== text) await replaceFile(file, text);
}

/** False, with nothing written, unless the edited text reads back as exactly the amended record. */
async function amendFolder(folder: string, record: IssueRecord, amendment: Amendment): Promise<boolean> {
  const file = path.join(folder, RECORD_FILE);
  const text = amendRecordFile(readFileSync(file, "utf8"), amendment);
  if (text === null) return false;
  const parsed = recordFromFiles({ ...readRecordFolder(folder), [RECORD_FILE]: text });
  if (!isDeepStrictEqual(parsed, { record: amended(record, amendment) })) return false;
  await replaceFile(file, text);
  return true;
}

/** One provider's files under `content/`. There is no inbox here, so a proposal is only reported. */
export function contentStore(contentDir: string, providerFolder: string): SyncStore {
  const provider = loadProvider(providerFolder);
  const folders = new Map<string, string>();
  return {
    provider,

    records: async () =>
      recordFolders(contentDir).flatMap((folder) => {
        const record = recordIn(folder);
        folders.set(record.id, folder);
        return record.provider === provider.source ? record : [];
      }),

    saveReleases(releases) {
      const dates = new Map(
        [...provider.releases, ...releases].map(({ version, date }) => [version, date ?? ""]),
      );
      return writeTable(path.join(providerFolder, "releases.tsv"), ["version", "date"], [...dates]);
    },

    async settle(id, judge) {
      const folder = folders.get(id) ?? "";
      const record = recordIn(folder);
      const verdict = judge(record);
      if (verdict.outcome !== "updated" || (await amendFolder(folder, record, verdict.amendment)))
        return verdict;
      return {
        ...verdict,
        outcome: "proposed",
        detail: `${verdict.detail} Its file is laid out in a way that sync cannot edit.`,
      };
    },

    saveNotes(notes) {
      const kept = loadNotes(contentDir).filter(
        (note) => note.provider === provider.source && !notes.has(note.version),
      );
      const rows = [...kept, ...[...notes.values()].flat()].map(
        ({ version, type, attributes, effect, url }) => [
          version,
          type,
          attributes.join(","),
          effect,
          url ?? "",
        ],
      );
      return writeTable(
        path.join(providerFolder, "notes.tsv"),
        ["version", "type", "attributes", "effect", "url"],
        rows,
      );
    },
  };
}
