import { meansOfRun } from "@/core/verify/describe-run";
import { printable, type Terminal } from "../output/terminal";
import type { Trial } from "./verify-record";

export function trialText(trial: Trial, { colors }: Terminal): string {
  const start = `  ${trial.version.padEnd(9)} ${trial.outcome.padEnd(12)} `;
  if (trial.outcome === "inconclusive") return colors.yellow(printable(start + trial.reason));
  const ran = printable(start + meansOfRun(trial));
  if (trial.verdict === "contradicts") {
    const held = trial.outcome === "clean" ? "has the bug" : "is free of the bug";
    return colors.red(`${ran}; contradicts the record, by which this release ${held}`);
  }
  if (trial.proposes) return `${ran}; proposes ${colors.bold(`${trial.proposes.event} ${trial.version}`)}`;
  return `${ran}; ${trial.verdict === "agrees" ? "agrees with the record" : "the record does not cover this release"}`;
}
