import { isObject, sameJson } from "./values";

/** Indexes into the old and the new list; -1 on the side where the element is absent. */
export type Pair = [before: number, after: number];

const MAX_TABLE = 40_000;

/** Numbers the elements so that equal ones share a number. Terraform writes keys in one order. */
function identities(before: unknown[], after: unknown[]): [number[], number[]] {
  const known = new Map<string, number>();
  const identify = (element: unknown): number => {
    const key = JSON.stringify(element) ?? "";
    if (!known.has(key)) known.set(key, known.size);
    return known.get(key) ?? 0;
  };
  return [before.map(identify), after.map(identify)];
}

function longestCommon(
  rows: number,
  columns: number,
  equal: (row: number, column: number) => boolean,
): Pair[] {
  const width = columns + 1;
  const table = new Array<number>((rows + 1) * width).fill(0);
  const at = (row: number, column: number): number => table[row * width + column] ?? 0;
  for (let row = rows - 1; row >= 0; row -= 1) {
    for (let column = columns - 1; column >= 0; column -= 1) {
      table[row * width + column] = equal(row, column)
        ? at(row + 1, column + 1) + 1
        : Math.max(at(row + 1, column), at(row, column + 1));
    }
  }
  const common: Pair[] = [];
  for (let row = 0, column = 0; at(row, column) > 0;) {
    if (at(row, column) === at(row + 1, column)) row += 1;
    else if (at(row, column) === at(row, column + 1)) column += 1;
    else common.push([row++, column++]);
  }
  return common;
}

/** For lists too long for the table: linear, and exact for sorted sets. */
function greedyCommon(before: number[], after: number[]): Pair[] {
  const places = new Map(after.map((identity, index) => [identity, index]));
  const common: Pair[] = [];
  let next = 0;
  before.forEach((identity, index) => {
    const place = after[next] === identity ? next : (places.get(identity) ?? -1);
    if (place < next) return;
    common.push([index, place]);
    next = place + 1;
  });
  return common;
}

function commonElements(before: unknown[], after: unknown[]): Pair[] {
  const cells = before.length * after.length;
  if (cells === 0) return [];
  if (cells === 1) return sameJson(before[0], after[0]) ? [[0, 0]] : [];
  if (cells <= 16) return longestCommon(before.length, after.length, (a, b) => sameJson(before[a], after[b]));
  const [old, next] = identities(before, after);
  if (cells > MAX_TABLE) return greedyCommon(old, next);
  return longestCommon(old.length, next.length, (a, b) => old[a] === next[b]);
}

function editsInPlace(before: unknown, after: unknown): boolean {
  // An unknown element is null in `after`.
  return (
    after === null || (isObject(before) && isObject(after)) || (Array.isArray(before) && Array.isArray(after))
  );
}

/**
 * Lines up two lists much as Terraform's renderer does: equal elements stay, and between them
 * an object that gives way to an object is one edit. The rest are removed and added.
 */
export function align(before: unknown[], after: unknown[]): Pair[] {
  const pairs: Pair[] = [];
  let old = 0;
  let next = 0;
  const fillUpTo = (oldEnd: number, nextEnd: number): void => {
    while (old < oldEnd && next < nextEnd && editsInPlace(before[old], after[next]))
      pairs.push([old++, next++]);
    while (old < oldEnd) pairs.push([old++, -1]);
    while (next < nextEnd) pairs.push([-1, next++]);
  };
  for (const [oldIndex, nextIndex] of commonElements(before, after)) {
    fillUpTo(oldIndex, nextIndex);
    pairs.push([old++, next++]);
  }
  fillUpTo(before.length, after.length);
  return pairs;
}
