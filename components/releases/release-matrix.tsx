import type { ReactNode } from "react";
import type { Run } from "@/core/catalog/runnable";
import { describeRun } from "@/core/verify/describe-run";
import type { ListedRecord } from "@/server/search/listed-record";
import { SeverityBadge } from "../records/badges";
import { STATUS_LABELS } from "../records/labels";
import { stretchesOf, spanOf } from "../records/shown-status";
import { InlineText } from "../ui/inline-text";
import { Link } from "../ui/link";
import { ReleaseColumns } from "./release-columns";
import { RECENT_RELEASES } from "./series";

interface MatrixProps {
  /** The provider's page. */
  path: string;
  records: ListedRecord[];
  /** Of their repros, by record. */
  runs: Record<string, Run[]>;
  /** Oldest first. */
  versions: string[];
}

const ROW = "grid grid-cols-1 items-center gap-x-4 gap-y-1.5 px-4 lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]";

const RUN_MARK = "size-2.5 rounded-full border-2 border-surface bg-current text-ink ring-1 ring-current";

/** Every release is labelled while the labels fit; beyond that, evenly spaced ones and the newest. */
function Axis({ path, versions }: Pick<MatrixProps, "path" | "versions">): ReactNode {
  const step = Math.ceil(versions.length / RECENT_RELEASES);
  return (
    <div className="relative h-14">
      {versions.map((version, index) => {
        const place = (versions.length - 1 - index) / step;
        return (
          Number.isInteger(place) && (
            <Link
              key={version}
              href={`${path}/releases/${version}`}
              aria-label={`Release ${version}`}
              className={`absolute bottom-1.5 -translate-x-1/2 rotate-180 text-[0.6875rem] leading-none text-muted tabular-nums hover:text-accent hover:underline [writing-mode:vertical-rl] ${place % 2 === 1 ? "max-sm:hidden" : ""}`}
              style={{ left: `${((index + 0.5) / versions.length) * 100}%` }}
            >
              {version}
            </Link>
          )
        );
      })}
    </div>
  );
}

interface TimelineProps {
  record: ListedRecord;
  runs: Run[];
  versions: string[];
}

/** One element for each stretch of one status and not for each release, so 400 releases weigh no more than 30. */
function Timeline({ record, runs, versions }: TimelineProps): ReactNode {
  const stretches = stretchesOf(record.versions, versions).map((stretch) => ({
    ...stretch,
    text: `${STATUS_LABELS[stretch.status]}: ${spanOf(stretch)}`,
  }));
  const marks = runs
    .map((run) => ({ place: versions.indexOf(run.version), text: `${run.version}: ${describeRun(run)}` }))
    .filter(({ place }) => place >= 0);
  const ruled = {
    backgroundImage: "linear-gradient(to left, var(--color-surface) 1px, transparent 1px)",
    backgroundSize: `${100 / versions.length}%`,
  };
  return (
    <div
      role="img"
      aria-label={[...stretches, ...marks].map(({ text }) => text).join(". ")}
      className="relative flex h-4"
    >
      {stretches.map(({ status, text, versions: stretch }) => (
        <span
          key={text}
          title={text}
          className={`min-w-0.75 fill-${status}`}
          style={{ flex: `${stretch.length} 1 0` }}
        />
      ))}
      {versions.length <= RECENT_RELEASES * 2 && (
        <span className="pointer-events-none absolute inset-0" style={ruled} />
      )}
      {marks.map(({ place, text }) => (
        <span
          key={text}
          title={text}
          className={`${RUN_MARK} absolute top-1/2 -translate-1/2`}
          style={{ left: `${((place + 0.5) / versions.length) * 100}%` }}
        />
      ))}
    </div>
  );
}

export function ReleaseMatrix({ path, records, runs, versions }: MatrixProps): ReactNode {
  return (
    <div className="card">
      <div className={`${ROW} sticky top-0 z-10 rounded-t-lg border-b bg-surface pt-2 md:top-13`}>
        <ul aria-hidden className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
          {Object.entries(STATUS_LABELS).map(([status, label]) => (
            <li key={status} className="flex items-center gap-1.5">
              <span className={`h-3 w-4 fill-${status}`} />
              {label}
            </li>
          ))}
          {records.some(({ id }) => id in runs) && (
            <li className="flex items-center gap-1.5">
              <span className={RUN_MARK} />
              Repro was run
            </li>
          )}
        </ul>
        <ReleaseColumns path={path} versions={versions}>
          <Axis path={path} versions={versions} />
        </ReleaseColumns>
      </div>
      <ul aria-label="Records, with their status by release" className="divide-y">
        {records.map((record) => (
          <li key={record.id} className={`${ROW} py-2`}>
            <div className="flex items-center justify-between gap-3">
              <div className="min-w-0">
                <Link
                  href={`/issues/${record.id}`}
                  className="block min-h-6 scroll-mt-28 text-code font-medium hover:text-accent lg:scroll-mt-16"
                >
                  <InlineText>{record.title}</InlineText>
                </Link>
                <p className="truncate font-mono text-xs text-muted">{record.resourceTypes.join(", ")}</p>
              </div>
              <SeverityBadge severity={record.severity} />
            </div>
            <ReleaseColumns path={path} versions={versions}>
              <Timeline record={record} runs={runs[record.id] ?? []} versions={versions} />
            </ReleaseColumns>
          </li>
        ))}
      </ul>
    </div>
  );
}
