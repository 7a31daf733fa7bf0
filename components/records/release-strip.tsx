import type { ReactNode } from "react";
import type { Release } from "@/core/catalog/catalog";
import { compareVersions, isPrerelease } from "@/core/versions/order";
import type { Events } from "@/core/status/status";
import { classNames } from "../ui/class-names";
import { TONE_TEXT } from "../ui/tone";
import { counted } from "@/core/text/wording";
import { STATUS_LOOKS } from "./badges";
import { STATUS_LABELS } from "./labels";
import { type Stretch, stretchesOf, spanOf } from "./shown-status";

/** Beyond this many, the releases of a run are too narrow to draw one by one. */
const MOST_CELLS = 24;

interface ReleaseStripProps {
  releases: Release[];
  events: Events;
  /** The reader's version. It need not be among the releases. */
  current?: string | null;
}

/** Prereleases are left out, but for the reader's own and for a run that has nothing else. */
function visibleRuns({ releases, events, current }: ReleaseStripProps): Stretch[] {
  const known = [...releases, ...events].map(({ version }) => version);
  const versions = [...new Set(current ? [...known, current] : known)].sort(compareVersions);
  return stretchesOf(events, versions).map((run) => {
    const stable = run.versions.filter((version) => version === current || !isPrerelease(version));
    return stable.length > 0 ? { ...run, versions: stable } : run;
  });
}

function YouAreHere({ version, fraction }: { version: string; fraction: number }): ReactNode {
  const left = `${fraction * 100}%`;
  return (
    <>
      <span
        className="absolute bottom-full mb-1.5 rounded bg-ink px-1.5 py-0.5 text-xs font-medium whitespace-nowrap text-canvas"
        style={{ left, translate: `-${left}` }}
      >
        You are here: {version}
      </span>
      <span className="absolute -top-2 -bottom-1 w-0.5 -translate-x-1/2 bg-ink" style={{ left }} />
    </>
  );
}

function RunOfReleases({ run, current }: { run: Stretch; current?: string | null }): ReactNode {
  const { status, versions } = run;
  const { tone, Icon } = STATUS_LOOKS[status];
  const position = current ? versions.indexOf(current) : -1;
  const cells = versions.length <= MOST_CELLS ? versions : [spanOf(run)];
  return (
    <li
      className={classNames(
        "flex flex-col-reverse justify-end gap-2",
        current && "pt-7",
        position < 0 ? "basis-28" : "basis-40",
      )}
      style={{ flexGrow: Math.sqrt(versions.length) }}
    >
      <div className="pr-2 text-xs">
        <p className={classNames("flex items-center gap-1 font-semibold", TONE_TEXT[tone])}>
          <Icon className="size-3.5 shrink-0" />
          {STATUS_LABELS[status]}
        </p>
        <p className="mt-0.5 tabular-nums">{spanOf(run)}</p>
        <p className="text-muted">{counted(versions.length, "release")}</p>
      </div>
      <div className="relative flex h-4 gap-px">
        {cells.map((cell) => (
          <span key={cell} title={cell} className={`flex-1 rounded-xs fill-${status}`} />
        ))}
        {current && position >= 0 && (
          <YouAreHere version={current} fraction={(position + 0.5) / versions.length} />
        )}
      </div>
    </li>
  );
}

/** Releases in a row, oldest first. Long runs are drawn narrower than their share, so short ones stay legible. */
export function ReleaseStrip(props: ReleaseStripProps): ReactNode {
  const runs = visibleRuns(props);
  if (runs.length === 0) return <p className="text-muted">No releases of this provider are known.</p>;
  return (
    <ol aria-label="Status by release, oldest first" className="flex flex-wrap gap-x-1 gap-y-3">
      {runs.map((run) => (
        <RunOfReleases key={run.versions[0]} run={run} current={props.current} />
      ))}
    </ol>
  );
}
