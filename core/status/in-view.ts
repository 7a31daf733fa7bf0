import { compareVersions } from "../versions/order";
import { affectedRanges, carries, stableFix, type AffectedRange, type Events } from "./status";

/** A bug that was fixed more than once, as someone sees it who looks at one version. */

/** The range that the version is in or follows, else the latest. */
function placeInView(ranges: readonly AffectedRange[], version: string | null): number {
  const place = ranges.findLastIndex(
    ({ from }) => version !== null && (from === null || compareVersions(from, version) <= 0),
  );
  return place < 0 ? ranges.length - 1 : place;
}

/** The first stable release with the fix that this version has or needs, else with the latest fix. */
export function fixInView(
  events: Events,
  releases: readonly { version: string }[],
  version: string | null,
): string | null {
  const ranges = affectedRanges(events);
  return stableFix(events, releases, ranges[placeInView(ranges, version)]?.fixed ?? null);
}

/** The range in which the bug came back: the one that the version is in, else the next after its fix. */
export function comebackInView(events: Events, version: string | null): AffectedRange | null {
  const ranges = affectedRanges(events);
  const place = placeInView(ranges, version);
  const isInside = version === null ? ranges[place]?.fixed === null : carries(events, version);
  return ranges[place > 0 && isInside ? place : place + 1] ?? null;
}
