import type { IssueRecord } from "../catalog/record";
import { addedProblems, statusProblems } from "../lint/lint-change";
import { combine } from "./combine";
import { isSame } from "./record-changes";

type Part = Partial<IssueRecord>;

/** Nobody reads this merge before it is stored, so fields that only make sense together stay whole. */
const PART_OF: Partial<Record<keyof IssueRecord, string>> = {
  resolution: "status",
  duplicateOf: "status",
  versions: "status",
  signatures: "signatures",
  examples: "signatures",
  repro: "repro",
  configuration: "repro",
  runnable: "repro",
};
const WHOLE_PARTS = new Set(Object.values(PART_OF));

export interface Merged {
  record: IssueRecord;
  /** The parts that they changed, whether or not that was taken. */
  changed: string[];
  /** Those of them that we changed in another way. Our text stays. */
  conflicts: { part: string; ours: Part; theirs: Part }[];
}

function partsOf(record: IssueRecord | null): Map<string, Part> {
  const parts = new Map<string, Part>();
  for (const [field, value] of Object.entries(record ?? {})) {
    const part = PART_OF[field as keyof IssueRecord] ?? field;
    parts.set(part, { ...parts.get(part), [field]: value });
  }
  return parts;
}

/** The record with other fields in place of some. An optional field that the others lack is gone. */
export function withPart(record: IssueRecord, old: Part, next: Part): IssueRecord {
  const fields = Object.entries({ ...record, ...next });
  return Object.fromEntries(fields.filter(([field]) => field in next || !(field in old))) as IssueRecord;
}

/** Both edits of a part, with each side winning where they overlap. Null if that would break a rule. */
function combined(record: IssueRecord, was: Part, our: Part, their: Part): [Part, Part] | null {
  const mine = combine(was, our, their, ({ ours }) => ours);
  const [before, after] = [record, withPart(record, our, mine)].map((each) =>
    statusProblems(each, undefined, []),
  );
  if (addedProblems(before ?? [], after ?? []).length > 0) return null;
  return [mine, combine(was, our, their, ({ theirs }) => theirs)];
}

/** Takes the bundle's changes since `base` into our record. Without a base, every difference is a conflict. */
export function mergeThreeWays(base: IssueRecord | null, ours: IssueRecord, theirs: IssueRecord): Merged {
  const [baseParts, ourParts, theirParts] = [partsOf(base), partsOf(ours), partsOf(theirs)];
  const merged: Merged = { record: ours, changed: [], conflicts: [] };
  for (const part of new Set([...theirParts.keys(), ...baseParts.keys()])) {
    const [was = {}, our = {}, their = {}] = [baseParts, ourParts, theirParts].map((parts) =>
      parts.get(part),
    );
    if (isSame(their, was)) continue;
    merged.changed.push(part);
    if (isSame(our, was)) {
      merged.record = withPart(merged.record, our, their);
      continue;
    }
    const both = base && !WHOLE_PARTS.has(part) ? combined(merged.record, was, our, their) : null;
    const [kept, offered] = both ?? [our, their];
    merged.record = withPart(merged.record, our, kept);
    if (!isSame(kept, offered)) merged.conflicts.push({ part, ours: kept, theirs: offered });
  }
  return merged;
}
