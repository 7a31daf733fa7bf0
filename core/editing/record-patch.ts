import type { IssueRecord, VersionEvent } from "../catalog/record";
import type { Signature } from "../catalog/signature";
import { threadKey } from "../catalog/thread-key";
import type { Resolution } from "../catalog/vocabulary";
import { compareVersions } from "../versions/order";

interface Parts {
  versions?: VersionEvent[];
  duplicates?: string[];
  resourceTypes?: string[];
  signatures?: Signature[];
  examples?: Record<string, string>;
}

/**
 * What the status form, an inbox decision or a sync does to a record. It names members and not
 * places, so its inverse still applies after other edits and leaves those alone. Inverses are
 * stored: add fields, rename none.
 */
export interface RecordPatch {
  add?: Parts;
  remove?: Parts;
  /**
   * A plain value is set as given, even where the events contradict it. A move applies only while the
   * resolution is `from`. After a move, or with neither, the resolution follows the events.
   */
  resolution?: Resolution | { from: Resolution; to: Resolution };
  /** The fixing pull request and commit. Left out, they stay as they are. */
  fix?: Partial<Pick<IssueRecord["upstream"], "pullRequest" | "commit">>;
}

type Change<T> = { result: T[]; added: T[]; removed: T[] };

function changeList<T>(
  list: readonly T[],
  keyOf: (member: T) => string,
  add: T[] = [],
  remove: T[] = [],
): Change<T> {
  const leaving = new Set(remove.map(keyOf));
  const kept = list.filter((member) => !leaving.has(keyOf(member)));
  const present = new Set(kept.map(keyOf));
  const added = add.filter((member) => !present.has(keyOf(member)) && present.add(keyOf(member)));
  return { result: [...kept, ...added], added, removed: list.filter((member) => leaving.has(keyOf(member))) };
}

/** A record is `fixed` exactly when its last event is a fix. */
function agreeing(resolution: Resolution, events: readonly VersionEvent[]): Resolution {
  if (events.at(-1)?.event !== "fixed") return resolution === "fixed" ? "open" : resolution;
  return resolution === "open" || resolution === "fix-merged" ? "fixed" : resolution;
}

function resolutionAfter(
  current: Resolution,
  wanted: RecordPatch["resolution"],
  events: readonly VersionEvent[],
): Resolution {
  if (typeof wanted === "string") return wanted;
  return agreeing(wanted?.from === current ? wanted.to : current, events);
}

export function byVersion(a: VersionEvent, b: VersionEvent): number {
  const rank = ({ event }: VersionEvent): number => (event === "introduced" ? 0 : 1);
  return compareVersions(a.version, b.version) || rank(a) - rank(b);
}

export function eventKey({ event, version }: Pick<VersionEvent, "event" | "version">): string {
  return `${event} ${version}`;
}

/** `undo` is null where the patch changes nothing. */
export function patchRecord(
  record: IssueRecord,
  { add = {}, remove = {}, resolution: wanted, fix = {} }: RecordPatch,
): { record: IssueRecord; undo: RecordPatch | null } {
  const lowerCase = (text: string): string => text.toLowerCase();
  const thread = record.upstream.issue && threadKey(record.upstream.issue);
  const versions = changeList(record.versions, eventKey, add.versions, remove.versions);
  const newThreads = add.duplicates?.filter((url) => threadKey(url) !== thread);
  const duplicates = changeList(record.upstream.duplicates, threadKey, newThreads, remove.duplicates);
  const types = changeList(record.resourceTypes, lowerCase, add.resourceTypes, remove.resourceTypes);
  const signatures = changeList(
    record.signatures,
    ({ because, matches }) => [because, ...matches].join("\n"),
    add.signatures,
    remove.signatures,
  );
  const stillUsed = new Set(
    signatures.result.flatMap(({ matches, lookalikes }) => [...matches, ...lookalikes]),
  );
  const examples = changeList(
    Object.entries(record.examples),
    ([name]) => name,
    Object.entries(add.examples ?? {}),
    Object.entries(remove.examples ?? {}).filter(([name]) => !stillUsed.has(name)),
  );
  versions.result.sort(byVersion);
  const resolution = resolutionAfter(record.resolution, wanted, versions.result);
  const retired = resolution === "duplicate" || resolution === "withdrawn";
  const oldFix = { pullRequest: record.upstream.pullRequest, commit: record.upstream.commit };
  const { pullRequest = oldFix.pullRequest, commit = oldFix.commit } = fix;
  const fixChanged = pullRequest !== oldFix.pullRequest || commit !== oldFix.commit;

  const side = (which: "added" | "removed"): Parts => ({
    versions: versions[which],
    duplicates: duplicates[which],
    resourceTypes: types[which],
    signatures: signatures[which],
    examples: Object.fromEntries(examples[which]),
  });
  const changed =
    resolution !== record.resolution ||
    fixChanged ||
    [versions, duplicates, types, signatures, examples].some(
      ({ added, removed }) => added.length + removed.length > 0,
    );
  return {
    record: {
      ...record,
      resolution,
      duplicateOf: retired ? record.duplicateOf : null,
      versions: versions.result,
      upstream: { ...record.upstream, duplicates: duplicates.result, pullRequest, commit },
      resourceTypes: types.result,
      signatures: signatures.result,
      examples: Object.fromEntries(examples.result),
    },
    undo: changed
      ? {
          add: side("removed"),
          remove: side("added"),
          resolution: { from: resolution, to: record.resolution },
          ...(fixChanged && { fix: oldFix }),
        }
      : null,
  };
}
