import type { IssueRecord } from "../catalog/record";
import type { Run } from "../catalog/runnable";
import { statusAt } from "./status";

/** `adds`: the record did not know this release. */
export type Verdict = "agrees" | "adds" | "contradicts";

export function verdictOn({ versions }: Pick<IssueRecord, "versions">, { version, outcome }: Run): Verdict {
  const status = statusAt(versions, version);
  if (status === "unknown") return "adds";
  return (status === "affected") === (outcome === "reproduced") ? "agrees" : "contradicts";
}
