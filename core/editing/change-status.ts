import type { IssueRecord, VersionEvent } from "../catalog/record";
import type { Resolution } from "../catalog/vocabulary";
import { compareVersions } from "../versions/order";

type EventKey = Pick<VersionEvent, "event" | "version">;

export interface StatusChange {
  resolution: Resolution;
  /** Each replaces a stored event of the same kind on the same release. */
  events: VersionEvent[];
  /** Stored events that turned out to be wrong. */
  remove: EventKey[];
  /** The fixing pull request and commit. Left out, they stay as they are. */
  pullRequest?: number | null;
  commit?: string | null;
}

export function isSameEvent(a: EventKey, b: EventKey): boolean {
  return a.event === b.event && a.version === b.version;
}

export function inVersionOrder(events: readonly VersionEvent[]): VersionEvent[] {
  const rank = ({ event }: VersionEvent): number => (event === "introduced" ? 0 : 1);
  return events.toSorted((a, b) => compareVersions(a.version, b.version) || rank(a) - rank(b));
}

/** The status form previews with this, and the server saves with it. */
export function changeStatus(record: IssueRecord, change: StatusChange): IssueRecord {
  const {
    resolution,
    events,
    remove,
    pullRequest = record.upstream.pullRequest,
    commit = record.upstream.commit,
  } = change;
  const kept = record.versions.filter(
    (stored) => ![...remove, ...events].some((key) => isSameEvent(key, stored)),
  );
  return {
    ...record,
    resolution,
    duplicateOf: null,
    versions: inVersionOrder([...kept, ...events]),
    upstream: { ...record.upstream, pullRequest, commit },
  };
}
