import { readFileSync } from "node:fs";
import type { Provider } from "../catalog";
import type { IssueRecord } from "../record";
import { recordFromFiles, type RecordFiles } from "../record-files";

/** A made-up provider and one sound record of it, for tests to spoil. */

export const acme: Provider = {
  source: "acme/acme",
  name: "Acme",
  typePrefix: "acme",
  repository: null,
  releases: ["1.0.0", "1.1.0", "1.2.0-beta0", "1.2.0", "1.3.0", "1.10.0"].map((version) => ({
    version,
    date: null,
  })),
};

export const widgetFiles: RecordFiles = Object.fromEntries(
  ["record.yaml", "main.tf", "examples/replaced.txt", "examples/moved.txt"].map((path) => [
    path,
    readFileSync(new URL(`widget/${path}`, import.meta.url), "utf8"),
  ]),
);

export function widget(changes: Partial<IssueRecord> = {}): IssueRecord {
  const parsed = recordFromFiles(widgetFiles);
  if ("problems" in parsed) throw new Error(JSON.stringify(parsed.problems));
  return { ...parsed.record, ...changes };
}
