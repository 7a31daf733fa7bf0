import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isMap, isScalar, parseDocument, stringify } from "yaml";
import { RECORD_FILE, RUNNABLE_FILE } from "@/core/catalog/record-files";
import { runSchema, type Run } from "@/core/catalog/runnable";
import { proposalOf } from "@/core/inbox/decision-patches";
import { replaceSpans, type Span } from "@/core/text/replace-spans";
import { compareVersions } from "@/core/versions/order";
import { amendRecordFile } from "@/server/sync/amend-record-file";
import type { Chosen } from "./choose-runs";
import type { Trial } from "./verify-record";

/** Both splice the text, which keeps the author's comments and layout. */

function withRuns(text: string, runs: readonly Run[]): string {
  const { contents } = parseDocument(text);
  if (!isMap(contents) || contents.flow) return stringify({ ...contents?.toJSON(), runs });
  const old = contents.items.flatMap(({ key, value }): Span[] =>
    isScalar(key) && key.value === "runs" && value ? [[key.range[0], value.range[2]]] : [],
  );
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  return replaceSpans(text, old, "").trimEnd() + `\n${stringify({ runs })}`.replaceAll("\n", newline);
}

function withBasisRun(text: string): string {
  const basis = parseDocument(text).getIn(["repro", "basis"], true);
  return isScalar(basis) && basis.range
    ? replaceSpans(text, [[basis.range[0], basis.range[1]]], "run")
    : text;
}

/** Stores what the runs showed in the record's folder. One that contradicts the record is left for its author. */
export function writeRuns({ folder, record }: Chosen, trials: readonly Trial[]): void {
  const sound = trials.flatMap((trial) =>
    trial.outcome === "inconclusive" || trial.verdict === "contradicts" ? [] : trial,
  );
  const shown = sound.findLast(({ outcome }) => outcome === "reproduced");
  // Steps that have never shown the bug prove nothing by running clean.
  if (!shown && !record.runnable.runs.some(({ outcome }) => outcome === "reproduced")) return;

  const fresh = sound.map((trial) => runSchema.strip().parse(trial));
  const runs = [...new Map([...record.runnable.runs, ...fresh].map((run) => [run.version, run])).values()];
  runs.sort((a, b) => compareVersions(a.version, b.version));
  const proposal = proposalOf(record, { add: { versions: sound.flatMap(({ proposes }) => proposes ?? []) } });

  const [recordFile, runnableFile] = [path.join(folder, RECORD_FILE), path.join(folder, RUNNABLE_FILE)];
  const amended = amendRecordFile(readFileSync(recordFile, "utf8"), proposal);
  if (amended === null)
    throw new Error(`${recordFile} is one flow map, which cannot be amended. Nothing was stored.`);
  writeFileSync(recordFile, withBasisRun(amended));
  writeFileSync(runnableFile, withRuns(readFileSync(runnableFile, "utf8"), runs));
  if (shown) writeFileSync(path.join(folder, "examples", record.runnable.example), shown.output);
}
