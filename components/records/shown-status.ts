import type { Status } from "@/core/catalog/vocabulary";
import { carries, type Events, statusAt } from "@/core/status/status";

/** A status, with the unknown that follows an unfixed bug told apart from the unknown before any evidence. */
export type ShownStatus = Status | "no-fix-known";

export function shownStatusAt(events: Events, version: string): ShownStatus {
  const status = statusAt(events, version);
  return status === "unknown" && carries(events, version) ? "no-fix-known" : status;
}

/** Consecutive releases with one status. */
export interface Stretch {
  status: ShownStatus;
  versions: string[];
}

export function stretchesOf(events: Events, versions: string[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const version of versions) {
    const status = shownStatusAt(events, version);
    const last = stretches.at(-1);
    if (last?.status === status) last.versions.push(version);
    else stretches.push({ status, versions: [version] });
  }
  return stretches;
}

/** "1.77.0 to 1.77.1". */
export function spanOf({ versions }: Stretch): string {
  return versions.length === 1 ? `${versions[0]}` : `${versions[0]} to ${versions.at(-1)}`;
}
