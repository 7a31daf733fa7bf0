import type { Status } from "@/core/catalog/vocabulary";
import { carries, type Events, statusAt } from "@/core/versions/status";

/** A status, with the unknown that follows an unfixed bug told apart from the unknown before any evidence. */
export type Standing = Status | "no-fix-known";

export function standingAt(events: Events, version: string): Standing {
  const status = statusAt(events, version);
  return status === "unknown" && carries(events, version) ? "no-fix-known" : status;
}

/** Consecutive releases with one standing. */
export interface Run {
  standing: Standing;
  versions: string[];
}

export function runsOf(events: Events, versions: string[]): Run[] {
  const runs: Run[] = [];
  for (const version of versions) {
    const standing = standingAt(events, version);
    const last = runs.at(-1);
    if (last?.standing === standing) last.versions.push(version);
    else runs.push({ standing, versions: [version] });
  }
  return runs;
}

/** "1.77.0 to 1.77.1". */
export function spanOf({ versions }: Run): string {
  return versions.length === 1 ? `${versions[0]}` : `${versions[0]} to ${versions.at(-1)}`;
}
