import { placeName } from "../catalog/place-name";
import type { IssueRecord, VersionEvent } from "../catalog/record";
import type { Resolution } from "../catalog/vocabulary";
import { eventKey, type RecordPatch } from "./record-patch";

/** What the status form sends. */
export interface StatusRequest {
  resolution: Resolution;
  /** Each adds to a stored event of the same kind on the same release, unless that is removed. */
  events: VersionEvent[];
  /** Stored events that turned out to be wrong. */
  remove: Pick<VersionEvent, "event" | "version">[];
  /** The fixing pull request and commit. Left out, they stay as they are. */
  pullRequest?: number | null;
  commit?: string | null;
}

/** A field left empty erases nothing. The kind of evidence stays with the link or note that it describes. */
function addedTo(stored: VersionEvent | undefined, event: VersionEvent): VersionEvent {
  if (!stored) return event;
  const keepsEvidence = !event.url && (stored.url || (stored.note && !event.note));
  return {
    ...event,
    evidence: keepsEvidence ? stored.evidence : event.evidence,
    url: event.url ?? stored.url,
    note: event.note ?? stored.note,
  };
}

function storedEvent(
  { versions }: IssueRecord,
  { remove }: StatusRequest,
  event: VersionEvent,
): VersionEvent | undefined {
  const isIt = (other: Pick<VersionEvent, "event" | "version">): boolean =>
    eventKey(other) === eventKey(event);
  return remove.some(isIt) ? undefined : versions.find(isIt);
}

/** The stored links and notes that the request has others for. */
export function overwrittenBy(record: IssueRecord, request: StatusRequest): { field: string; was: string }[] {
  return request.events.flatMap((event) =>
    (["url", "note"] as const).flatMap((key) => {
      const was = storedEvent(record, request, event)?.[key];
      return was && event[key] && event[key] !== was ? [{ field: placeName(key), was }] : [];
    }),
  );
}

/** The status form previews with this, and the server saves with it. */
export function statusPatch(record: IssueRecord, request: StatusRequest): RecordPatch {
  const { resolution, events, remove, pullRequest, commit } = request;
  const leaving = new Set([...remove, ...events].map(eventKey));
  return {
    add: { versions: events.map((event) => addedTo(storedEvent(record, request, event), event)) },
    remove: { versions: record.versions.filter((event) => leaving.has(eventKey(event))) },
    resolution,
    fix: { pullRequest, commit },
  };
}
