import type { IssueRecord, VersionEvent } from "../catalog/record";
import type { Run } from "../catalog/runnable";
import { tryReading } from "../lint/read-example";
import { fire } from "../lint/trial";
import { verdictOn } from "../status/run-verdict";
import { carries } from "../status/status";
import { describeRun } from "./describe-run";

/** Whether a signature that stands for the repro's example matches this output. */
export function showsBug(record: IssueRecord, output: string): boolean {
  const name = record.runnable?.example ?? "";
  const reading = tryReading({ name, content: output });
  return record.signatures.some((one) => one.matches.includes(name) && fire(one, record, reading) !== null);
}

/**
 * The event that a run speaks for, on a release that the record does not know. A clean run proves a fix only
 * if the same steps have shown the bug on some release.
 */
export function eventOfRun(record: IssueRecord, run: Run, others: readonly Run[]): VersionEvent | null {
  if (verdictOn(record, run) !== "adds") return null;
  const isProven = others.some(({ outcome }) => outcome === "reproduced");
  if (run.outcome === "clean" && !(isProven && carries(record.versions, run.version))) return null;
  const event = run.outcome === "reproduced" ? "seen" : "fixed";
  // Format 1 has no word for a run, so it is our own report.
  return { event, version: run.version, evidence: "report", url: null, note: `${describeRun(run)}.` };
}
