import type { VersionEvent } from "../catalog/record";
import { compareVersions } from "../versions/order";
import { inOrder } from "./status";

export interface FixNote {
  /** As the record gives it, so it may be a prerelease. */
  version: string;
  note: string;
}

/**
 * What the record says of the fix that this release has. Whatever advises the move must pass it on, since a fix
 * may not help what already exists, or may replace it.
 */
export function fixNotes(
  events: readonly Pick<VersionEvent, "event" | "version" | "note">[],
  release: string | null,
): FixNote[] {
  if (release === null) return [];
  const past = inOrder(events).filter(({ version }) => compareVersions(version, release) <= 0);
  return past
    .slice(past.findLastIndex(({ event }) => event !== "fixed") + 1)
    .flatMap(({ version, note }) => (note ? { version, note } : []));
}

export function fixNoteSentence({ version, note }: FixNote): string {
  return `About the fix in ${version}: ${note}`;
}
