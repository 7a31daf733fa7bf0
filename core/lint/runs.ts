import type { Problem } from "../catalog/problem";
import type { IssueRecord } from "../catalog/record";
import { verdictOn } from "../status/run-verdict";

/**
 * A record agrees with its `repro.yaml`. Only `kba lint` asks this: the portal cannot rerun a repro,
 * and an old run must not stop a maintainer from correcting a status there.
 */
export function runProblems(record: IssueRecord): Problem[] {
  const { runnable, signatures } = record;
  if (!runnable) return [];
  const { example, steps, runs } = runnable;
  const faults: [place: string, message: string | false][] = [
    [
      "example",
      !signatures.some(({ matches }) => matches.includes(example)) &&
        `no signature lists ${example} under matches`,
    ],
    [
      "steps",
      !("run" in (steps.at(-1) ?? {})) && "the last step must run a command, since its output is judged",
    ],
    [
      "runs",
      runs.length > 0 &&
        runs.every(({ outcome }) => outcome === "clean") &&
        "no run has shown the bug, so a clean one proves nothing",
    ],
    ...runs.map((run, index): [string, string | false] => [
      `runs[${index}]`,
      verdictOn(record, run) === "contradicts" &&
        `${run.version} ${run.outcome === "clean" ? "ran clean" : "showed the bug"}, but the record's versions say otherwise`,
    ]),
  ];
  return faults.flatMap(([place, message]) => (message ? { place: `runnable.${place}`, message } : []));
}
