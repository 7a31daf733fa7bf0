import { placeOf, type Path } from "../catalog/problem";
import type { VersionEvent } from "../catalog/record";
import { jointOrder, pairMembers } from "./pair-members";
import { isSame } from "./record-changes";
import { byVersion } from "./record-patch";

/** One value that two edits changed in different ways. A side that removed it has undefined. */
export interface Overlap {
  place: string;
  ours: unknown;
  theirs: unknown;
}

/** Gives the value to keep. */
export type Settle = (overlap: Overlap) => unknown;

type Fields = Record<string, unknown>;
type Sides<T> = [base: T, ours: T, theirs: T];

/** What is combined piece by piece. Anything else is one value, and so is a key that is not known here. */
const GROUPS = /^(|repro|upstream|examples|(workarounds|versions|signatures)\[\d+\])$/;
const LISTS =
  /^(resourceTypes|attributes|workarounds|versions|signatures|repro\.steps|upstream\.duplicates|signatures\[\d+\]\.(matches|lookalikes))$/;

function combineAt(path: Path, sides: Sides<unknown>, settle: Settle): unknown {
  const [base, ours, theirs] = sides;
  if (isSame(ours, theirs) || isSame(theirs, base)) return ours;
  if (isSame(ours, base)) return theirs;
  const place = placeOf(path);
  if (ours !== undefined && theirs !== undefined) {
    if (GROUPS.test(place)) return combineFields(path, [base ?? {}, ours, theirs] as Sides<Fields>, settle);
    if (LISTS.test(place)) return combineList(path, sides, settle);
    // Both added the same event, and only one said this of it.
    if (base === undefined && (ours === null || theirs === null)) return ours ?? theirs;
  }
  return settle({ place, ours, theirs });
}

function combineFields(path: Path, sides: Sides<Fields>, settle: Settle): Fields {
  const maps = sides.map((side) => new Map(Object.entries(side)));
  const entries = Object.keys({ ...sides[1], ...sides[2] }).map((key) => [
    key,
    combineAt([...path, key], maps.map((map) => map.get(key)) as Sides<unknown>, settle),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function combineList(path: Path, sides: Sides<unknown>, settle: Settle): unknown {
  // A draft holds a list of words as lines of text.
  const lists = sides.map((side) =>
    typeof side === "string" ? side.split("\n").filter((line) => line.trim()) : (side as unknown[]),
  ) as Sides<unknown[]>;
  const list = String(path.at(-1));
  const members = lists.map((side) => pairMembers(list, lists[0], side));
  const order = jointOrder(...(members.map((side) => [...side.keys()]) as Sides<string[]>));
  const combined = order
    .map((name, index) =>
      combineAt([...path, index], members.map((side) => side.get(name)) as Sides<unknown>, settle),
    )
    .filter((member) => member !== undefined);
  if (list === "versions") return inVersionOrder(combined as VersionEvent[]);
  return typeof sides[1] === "string" ? combined.join("\n") : combined;
}

function inVersionOrder(events: VersionEvent[]): VersionEvent[] {
  const unfinished = events.filter(({ version }) => version === "");
  return [...events.filter(({ version }) => version !== "").sort(byVersion), ...unfinished];
}

/** Two edits of a record, or of a draft, as one. Only where both changed the same value is `settle` asked. */
export function combine<T extends object>(base: T, ours: T, theirs: T, settle: Settle): T {
  return combineAt([], [base, ours, theirs], settle) as T;
}
