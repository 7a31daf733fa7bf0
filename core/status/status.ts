import type { VersionEvent, Workaround } from "@/core/catalog/record";
import type { Status } from "@/core/catalog/vocabulary";
import { compareVersions, isPrerelease, stableVersions } from "../versions/order";

export type Events = readonly Pick<VersionEvent, "event" | "version">[];
type Event = Events[number];
type Releases = readonly { version: string }[];

/** On one version, word that the bug is there outranks word that it is gone. */
const TIE_ORDER = { fixed: 0, introduced: 1, seen: 2 };

export function inOrder<T extends Event>(events: readonly T[]): T[] {
  return events.toSorted(
    (a, b) => compareVersions(a.version, b.version) || TIE_ORDER[a.event] - TIE_ORDER[b.event],
  );
}

function around(events: Events, version: string): { last: Event | undefined; next: Event | undefined } {
  const sorted = inOrder(events);
  const index = sorted.findLastIndex((event) => compareVersions(event.version, version) <= 0);
  const next = sorted[index + 1];
  // An `introduced` speaks for the releases before it even where another event shares its version.
  const introduced = sorted.find((event) => event.event === "introduced" && event.version === next?.version);
  return { last: sorted[index], next: introduced ?? next };
}

/** What the evidence says of one release. Outside the evidence it is `unknown`, never clean. */
export function statusAt(events: Events, version: string | null): Status {
  if (version === null) return "unknown";
  const { last, next } = around(events, version);
  if (!last) return next?.event === "introduced" ? "not-affected" : "unknown";
  const here = compareVersions(last.version, version) === 0;
  if (last.event === "fixed") return here || !next || next.event === "introduced" ? "fixed" : "unknown";
  return here || (next && next.event !== "introduced") ? "affected" : "unknown";
}

/** The release is affected, or comes after an affected one with no fix known. */
export function carries(events: Events, version: string): boolean {
  const { last } = around(events, version);
  return last !== undefined && last.event !== "fixed";
}

export function isClean(status: Status): boolean {
  return status === "fixed" || status === "not-affected";
}

export interface AffectedRange {
  /** Null where only the fix is on record. */
  from: string | null;
  /** `from` is where the bug began, not merely where it was first seen. */
  introduced: boolean;
  lastSeen: string | null;
  /** The first release, stable or not, without the bug. */
  fixed: string | null;
}

export function affectedRanges(events: Events): AffectedRange[] {
  const ranges: AffectedRange[] = [];
  for (const { event, version } of inOrder(events)) {
    const latest = ranges.at(-1);
    const open = latest?.fixed === null ? latest : undefined;
    if (event === "fixed") {
      if (open) open.fixed = version;
      else if (!latest) ranges.push({ from: null, introduced: false, lastSeen: null, fixed: version });
    } else if (open) open.lastSeen = version;
    else ranges.push({ from: version, introduced: event === "introduced", lastSeen: version, fixed: null });
  }
  return ranges;
}

/** The first stable release that ends the range of this version, else the latest range. */
export function fixedIn(events: Events, releases: Releases, version: string | null): string | null {
  const ranges = affectedRanges(events);
  const own =
    version !== null && carries(events, version)
      ? ranges.find(({ fixed }) => fixed === null || compareVersions(version, fixed) < 0)
      : undefined;
  return stableFix(events, releases, (own ?? ranges.at(-1))?.fixed ?? null);
}

/** The first stable release with a fix that may have come in a prerelease. */
export function stableFix(events: Events, releases: Releases, fix: string | null): string | null {
  if (!fix) return null;
  if (!isPrerelease(fix)) return fix;
  const named = events.filter(({ event }) => event === "fixed");
  return (
    stableVersions([...releases, ...named]).find(
      (release) => compareVersions(release, fix) > 0 && !carries(events, release),
    ) ?? null
  );
}

/** With no version, all of them: the caller must show each one's range. */
export function workaroundsAt<T extends Pick<Workaround, "from" | "before">>(
  workarounds: readonly T[],
  version: string | null,
): T[] {
  return workarounds.filter(
    ({ from, before }) =>
      version === null ||
      ((from === null || compareVersions(version, from) >= 0) &&
        (before === null || compareVersions(version, before) < 0)),
  );
}
