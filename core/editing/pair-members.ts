import type { VersionEvent } from "../catalog/record";
import { isSame } from "./record-changes";
import { eventKey } from "./record-patch";

type Fields = Record<string, unknown>;

/** An edited member of these lists is known by the fields that it has kept. */
const TELLING_FIELDS = new Map([
  ["workarounds", ["summary", "snippet", "risk"]],
  ["signatures", ["because", "when", "matches"]],
]);

/** An event is what it says of which release, and nothing else identifies it. */
function keyOf(list: string, member: unknown): string {
  return list === "versions" ? eventKey(member as VersionEvent) : JSON.stringify(member);
}

function likeness(list: string, a: unknown, b: unknown): number {
  const fields = TELLING_FIELDS.get(list) ?? [];
  return fields.filter((field) => (a as Fields)[field] && isSame((a as Fields)[field], (b as Fields)[field]))
    .length;
}

/**
 * A list's members in their order, each under a name that it has on the other side of an edit too: its
 * index in `base` if it was there, however it has been moved or changed since.
 */
export function pairMembers(list: string, base: unknown[], edited: unknown[]): Map<string, unknown> {
  const origins = new Map<number, number>();
  const free = new Set(base.keys());
  function pair(fits: (index: number, origin: number) => boolean): void {
    for (const index of edited.keys()) {
      const origin = origins.has(index) ? undefined : [...free].find((each) => fits(index, each));
      if (origin === undefined) continue;
      origins.set(index, origin);
      free.delete(origin);
    }
  }
  pair((index, origin) => isSame(edited[index], base[origin]));
  if (list === "versions") pair((index, origin) => keyOf(list, edited[index]) === keyOf(list, base[origin]));
  for (const least of [3, 2, 1])
    pair((index, origin) => likeness(list, edited[index], base[origin]) >= least);
  // A reworded step has only its place to be known by.
  if (list === "steps") pair((index, origin) => origin - 1 === (index === 0 ? -1 : origins.get(index - 1)));

  const members = new Map<string, unknown>();
  for (const [index, member] of edited.entries()) {
    let name = String(origins.get(index) ?? `+${keyOf(list, member)}`);
    while (members.has(name)) name += "+";
    members.set(name, member);
  }
  return members;
}

/** Every member of both sides, in the order of the side that moved some, with the other's own after their neighbours. */
export function jointOrder(base: string[], ours: string[], theirs: string[]): string[] {
  const weMoved = !isSame(
    ours.filter((name) => base.includes(name)),
    base.filter((name) => ours.includes(name)),
  );
  const [order, other] = weMoved ? [[...ours], theirs] : [[...theirs], ours];
  for (const [index, name] of other.entries()) {
    if (order.includes(name)) continue;
    let at = order.indexOf(other[index - 1] ?? "") + 1;
    while (at < order.length && !base.includes(order[at] ?? "") && !other.includes(order[at] ?? "")) at += 1;
    order.splice(at, 0, name);
  }
  return order;
}
