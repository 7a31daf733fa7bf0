import type { IssueRecord, VersionEvent } from "../catalog/record";
import { matchesType } from "../catalog/type-pattern";
import { patchRecord, type RecordPatch } from "../editing/record-patch";
import { statusAt } from "../status/status";
import type { Proposal } from "./item";
import { legacyOf, type Legacy } from "./merge-rules";

function reported(event: VersionEvent["event"], version: string): VersionEvent {
  return { event, version, evidence: "report", url: null, note: null };
}

/** On the very release that was held to fix it, the report means that the fix did not work. */
export function stillHappensPatch(record: IssueRecord, version: string): RecordPatch {
  const here = record.versions.filter((event) => event.version === version);
  if (here.some(({ event }) => event !== "fixed")) return {};
  return { remove: { versions: here }, add: { versions: [reported("seen", version)] } };
}

export function fixedForMePatch(record: IssueRecord, version: string): RecordPatch {
  const status = statusAt(record.versions, version);
  return status === "fixed" ? {} : { add: { versions: [reported("fixed", version)] } };
}

export function proposalPatch(record: IssueRecord, { add, remove, resolution }: Proposal): RecordPatch {
  return {
    add: { versions: add },
    remove: { versions: remove },
    resolution: resolution && { from: record.resolution, to: resolution },
  };
}

/** A patch to a record's status, in the form that the inbox stores and the API gives. */
export function proposalOf(record: IssueRecord, patch: RecordPatch): Proposal {
  const { resolution } = patchRecord(record, patch).record;
  return {
    add: patch.add?.versions ?? [],
    remove: patch.remove?.versions ?? [],
    ...(resolution !== record.resolution && { resolution }),
  };
}

/** The surviving record takes over the duplicate's threads and signatures, so that no paste stops matching. */
export function absorbPatch(
  survivor: IssueRecord,
  duplicate: IssueRecord,
  { signatures, resourceTypes, threads }: Legacy = legacyOf(duplicate),
): RecordPatch {
  const taken = new Set(Object.keys(survivor.examples));
  const names = new Map<string, string>();
  for (const name of signatures.flatMap(({ matches, lookalikes }) => [...matches, ...lookalikes])) {
    if (names.has(name)) continue;
    let free = name;
    for (let count = 2; taken.has(free); count += 1) free = `${count}-${name.slice(-70)}`;
    taken.add(free);
    names.set(name, free);
  }
  const renamed = (name: string): string => names.get(name) ?? name;
  return {
    add: {
      duplicates: threads,
      resourceTypes: resourceTypes.filter(
        (type) => !survivor.resourceTypes.some((pattern) => matchesType(pattern, type)),
      ),
      signatures: signatures.map((signature) => ({
        ...signature,
        matches: signature.matches.map(renamed),
        lookalikes: signature.lookalikes.map(renamed),
      })),
      examples: Object.fromEntries(
        Object.entries(duplicate.examples)
          .filter(([name]) => names.has(name))
          .map(([name, text]) => [renamed(name), text]),
      ),
    },
  };
}
