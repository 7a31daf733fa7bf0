import type { ReactNode } from "react";
import type { IssueRecord } from "@/core/catalog/record";
import { describeRun } from "@/core/verify/describe-run";
import { Link } from "../ui/link";

/** What `kba verify` saw on each release. */
export function RecordRuns({ record: { id, provider, runnable } }: { record: IssueRecord }): ReactNode {
  if (!runnable?.runs.length) return null;
  return (
    <div className="space-y-2">
      <ol aria-label="Runs of the repro" className="card divide-y">
        {runnable.runs.map((run) => (
          <li key={run.version} className="grid gap-x-4 gap-y-1 px-4 py-2.5 sm:grid-cols-[13rem_1fr]">
            <p className="font-medium">
              Run on <Link href={`/providers/${provider}/releases/${run.version}`}>{run.version}</Link>
            </p>
            <p className="min-w-0">
              {describeRun(run)} <span className="text-muted">on {run.date}</span>
            </p>
          </li>
        ))}
      </ol>
      <p className="text-muted">
        Run it yourself, with no cloud account: <code className="break-all">kba verify {id}</code>
      </p>
    </div>
  );
}
