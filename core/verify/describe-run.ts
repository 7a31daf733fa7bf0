import type { Run } from "../catalog/runnable";

/** "with Terraform 1.15.5 against moto 5.1.22". */
export function meansOfRun({ tool, standIn }: Run): string {
  return standIn ? `with ${tool} against ${standIn}` : `with ${tool}`;
}

export function describeRun(run: Run): string {
  return `${run.outcome === "reproduced" ? "Reproduced" : "Ran clean"} ${meansOfRun(run)}`;
}
