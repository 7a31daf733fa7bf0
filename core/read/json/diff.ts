import { type Action, actionBetween, attribute, forcesWithin, NO_CHILDREN, unlessMasked } from "../attribute";
import { withLazyChildren } from "../lazy";
import { MAX_DEPTH } from "../limits";
import { type Attribute, COLLECTION, EMPTY, HIDDEN, SENSITIVE, UNKNOWN, type Value } from "../observations";
import { align, type Pair } from "./align";
import { LONG_NUMBER, parseEmbedded } from "./parse";
import { isObject, listOf, marksAny, member, sameJson } from "./values";

/** Two values, and the masks that a JSON plan lays over them. `undefined` is absent. */
export interface Sides {
  before: unknown;
  after: unknown;
  unknown?: unknown;
  sensitiveBefore?: unknown;
  sensitiveAfter?: unknown;
  /** What is left of each of `replace_paths` at this depth. */
  forcing?: unknown[][];
}

function isEmpty(collection: object): boolean {
  if (Array.isArray(collection)) return collection.length === 0;
  for (const key in collection) if (key !== undefined) return false;
  return true;
}

function valueOf(json: unknown): Value {
  if (typeof json === "string") return json.startsWith(LONG_NUMBER) ? HIDDEN : unlessMasked(json);
  if (typeof json === "number" || typeof json === "boolean") return json;
  if (typeof json !== "object" || json === null) return null;
  return isEmpty(json) ? EMPTY : COLLECTION;
}

function step(owner: unknown, key: string | number): unknown {
  if (typeof owner !== "object" || owner === null) return undefined;
  if (typeof key === "string") return member(owner, key);
  return Array.isArray(owner) && key >= 0 ? owner[key] : undefined;
}

function pathsBelow(
  paths: unknown[][],
  old: string | number,
  next: string | number,
): unknown[][] | undefined {
  const below = paths.filter(([head]) => head === next || head === old).map((path) => path.slice(1));
  return below.length > 0 ? below : undefined;
}

function inside(sides: Sides, old: string | number, next: string | number): Sides {
  return {
    before: step(sides.before, old),
    after: step(sides.after, next),
    unknown: step(sides.unknown, next),
    sensitiveBefore: step(sides.sensitiveBefore, old),
    sensitiveAfter: step(sides.sensitiveAfter, next),
    forcing: sides.forcing && pathsBelow(sides.forcing, old, next),
  };
}

function keysOf({ before, after, unknown }: Sides): string[] {
  const keys = isObject(before) ? Object.keys(before) : [];
  const known = keys.length;
  if (isObject(after)) for (const key in after) if (member(before, key) === undefined) keys.push(key);
  if (isObject(unknown)) {
    for (const key in unknown) {
      if (member(after, key) === undefined && member(before, key) === undefined) keys.push(key);
    }
  }
  return keys.length > known ? keys.sort() : keys;
}

/**
 * The members of two objects. In a block, as against a map, the old SDK cannot tell "" from
 * null, so Terraform's renderer treats them alike.
 */
export function diffMembers(sides: Sides, inBlock: boolean, depth = 0): Attribute[] {
  const members: Attribute[] = [];
  for (const key of keysOf(sides)) {
    const child = inside(sides, key, key);
    if (inBlock) {
      if (!child.forcing || (child.before ?? "") !== (child.after ?? "")) {
        if (child.before === "") child.before = null;
        if (child.after === "") child.after = null;
      }
      child.before ??= null;
      child.after ??= null;
    }
    const node = diffValue(key, child, inBlock, depth + 1);
    if (node.action !== "same" || node.before !== null || node.forces || !inBlock) members.push(node);
  }
  // A copy has no spare capacity, which in a large plan outweighs the nodes.
  return members.slice();
}

function diffElements(sides: Sides, inBlock: boolean, depth: number): Attribute[] {
  const [before, after] = [listOf(sides.before), listOf(sides.after)];
  // A secret that changes is one edit, and how it lines up must not tell what it equals.
  const inStep =
    before.length === after.length && (marksAny(sides.sensitiveBefore) || marksAny(sides.sensitiveAfter));
  const pairs =
    inStep || before === after ? before.map((_, index): Pair => [index, index]) : align(before, after);
  return pairs.map(([old, next]) => diffValue(null, inside(sides, old, next), inBlock, depth + 1));
}

function diffChildren(sides: Sides, inBlock: boolean, isElement: boolean, depth: number): Attribute[] {
  const lists = Array.isArray(sides.before) || Array.isArray(sides.after);
  const objects = isObject(sides.before) || isObject(sides.after);
  if (!objects) return diffElements(sides, inBlock && !isElement, depth);
  const members = diffMembers(sides, inBlock && isElement, depth);
  return lists ? members.concat(diffElements(sides, false, depth)) : members;
}

/** The diff of strings that hold JSON documents, unless neither does or both are bare brackets. */
function diffDocuments(name: string | null, sides: Sides, node: Attribute, depth: number): Attribute {
  const room = MAX_DEPTH - depth;
  const before = typeof sides.before === "string" ? parseEmbedded(sides.before, room) : undefined;
  const after = typeof sides.after === "string" ? parseEmbedded(sides.after, room) : undefined;
  if (before === undefined && after === undefined) return node;
  const children = diffChildren({ before, after }, false, false, depth);
  if (children.length === 0 && !sameJson(before, after)) return node;
  const old = before === undefined ? node.before : COLLECTION;
  return attribute(
    name,
    "json",
    node.action,
    old,
    after === undefined ? node.after : COLLECTION,
    0,
    children,
  );
}

function diffPlain(name: string | null, sides: Sides, inBlock: boolean, depth: number): Attribute {
  let before = valueOf(sides.before);
  let after = sides.unknown === true ? UNKNOWN : valueOf(sides.after);
  if (after === EMPTY && marksAny(sides.unknown)) after = COLLECTION;

  if (before !== COLLECTION && after !== COLLECTION) {
    if (after !== UNKNOWN && sameJson(sides.before, sides.after)) {
      return attribute(name, "value", "same", before, after, 0);
    }
    const action = sides.after === undefined && after === null ? "remove" : actionBetween(before, after);
    return diffDocuments(name, sides, attribute(name, "value", action, before, after, 0), depth);
  }

  const isList = Array.isArray(before === COLLECTION ? sides.before : sides.after);
  const shape = isList ? "list" : "object";
  if (after === UNKNOWN) {
    const node = attribute(name, shape, "change", before, after, 0);
    return withLazyChildren(node, diffChildren.bind(null, sides, inBlock, name === null, depth));
  }
  const children = diffChildren(sides, inBlock, name === null, depth);
  // JSON has an empty list where text has no block at all.
  if (isList && inBlock && children[0]?.shape === "object") {
    if (before === EMPTY) before = null;
    if (after === EMPTY) after = null;
  }
  const same = before === after && children.every(({ action }) => action === "same");
  const action: Action = same ? "same" : actionBetween(before, after);
  return attribute(name, shape, action, before, after, 0, children);
}

function diffSecret(name: string | null, sides: Sides): Attribute {
  const before = (sides.before ?? null) === null ? null : SENSITIVE;
  const after = sides.unknown === true ? UNKNOWN : (sides.after ?? null) === null ? null : SENSITIVE;
  const remarked = before !== null && (sides.sensitiveBefore === true) !== (sides.sensitiveAfter === true);
  const same = !remarked && !marksAny(sides.unknown) && sameJson(sides.before ?? null, sides.after ?? null);
  return attribute(
    name,
    "value",
    same ? "same" : actionBetween(before, after),
    before,
    after,
    0,
    NO_CHILDREN,
  );
}

export function diffValue(name: string | null, sides: Sides, inBlock: boolean, depth = 0): Attribute {
  const secret = sides.sensitiveBefore === true || sides.sensitiveAfter === true;
  const node = secret ? diffSecret(name, sides) : diffPlain(name, sides, inBlock, depth);
  if (sides.forcing) {
    // A path can lead into a secret, or into a set, whose elements it names by value.
    node.forces =
      node.after === UNKNOWN ||
      sides.forcing.some((path) => path.length === 0) ||
      !node.children.some(forcesWithin);
  }
  return node;
}

/** Plain values, as in state: both sides are the value. */
export function plainSides(value: unknown, sensitive?: unknown): Sides {
  return { before: value, after: value, sensitiveBefore: sensitive, sensitiveAfter: sensitive };
}
