import type { Release } from "@/core/catalog/catalog";
import type { IssueRecord } from "@/core/catalog/record";
import { comebackInView, fixInView } from "@/core/status/in-view";
import { type AffectedRange, affectedRanges, fixedIn } from "@/core/status/status";
import { shownStatusAt } from "./shown-status";

type Versioned = Pick<IssueRecord, "versions" | "resolution">;

function outlook({ versions, resolution }: Versioned, releases: Release[], version: string | null): string {
  const fix = fixedIn(versions, releases, version);
  if (fix) return `Fixed in ${fix}.`;
  const latest = affectedRanges(versions).at(-1);
  if (latest?.fixed) return `So far the fix is only in the prerelease ${latest.fixed}.`;
  if (resolution === "fix-merged") return "A fix is merged but not yet released.";
  if (resolution === "by-design") return "This is by design, so no fix is planned.";
  if (resolution === "fixed") return "It was fixed, but the release is not known.";
  return latest?.lastSeen ? `No fix is known. It was last seen on ${latest.lastSeen}.` : "No fix is known.";
}

/** A bug that was only seen again may have come back earlier. */
export function since({ introduced, from }: AffectedRange): string {
  return `${introduced ? "in" : "by"} ${from}`;
}

/** What follows a fix that did not last, or what began the range of a version that comes after one. */
function regression(record: Versioned, releases: Release[], version: string | null): string {
  const range = comebackInView(record.versions, version);
  if (!range) return "";
  const again = fixedIn(record.versions, releases, range.from);
  const isLater = again && again !== fixInView(record.versions, releases, version);
  return ` After a fix, the bug came back ${since(range)}${isLater ? `, until ${again}` : ""}.`;
}

/** The answer to "am I affected, and what ends it?". */
export function verdict(record: Versioned, releases: Release[], version: string | null): string {
  const back = regression(record, releases, version);
  const rest = outlook(record, releases, version) + back;
  if (!version) return rest;
  return {
    affected: `${version} is affected. ${rest}`,
    "no-fix-known": `${version} may well be affected. ${rest}`,
    fixed: `${version} has the fix.${back}`,
    "not-affected": `${version} is older than this bug. ${rest}`,
    unknown: `The evidence does not cover ${version}. ${rest}`,
  }[shownStatusAt(record.versions, version)];
}
