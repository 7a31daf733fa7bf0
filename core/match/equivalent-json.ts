import { COLLECTION, type Attribute } from "@/core/read/observations";
import { changedLeaves, isChanged, isEmpty, isZero } from "./attribute-tree";
import { fingerprint } from "./fingerprint";

function parse(text: unknown): unknown {
  if (typeof text !== "string" || !/^\s*[[{]/.test(text)) return undefined;
  // JSON.parse rounds long integers, so two of them could wrongly come out equal.
  if (/[:,[]\s*-?\d{16}/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const MAX_DEPTH = 200;

function sameDocument(a: unknown, b: unknown, depth: number): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  if (depth > MAX_DEPTH || Array.isArray(a) !== Array.isArray(b)) return false;
  const [entries, others] = [Object.entries(a), new Map(Object.entries(b))];
  return (
    entries.length === others.size &&
    entries.every(([key, value]) => sameDocument(value, others.get(key), depth + 1))
  );
}

/** The two sides are one JSON document, laid out or keyed in another order. */
export function differsInJsonLayout(node: Attribute): boolean {
  if (node.action !== "change") return false;
  if (node.shape === "json") {
    return node.before === COLLECTION && node.after === COLLECTION && !node.children.some(isChanged);
  }
  const before = parse(node.before);
  return before !== undefined && sameDocument(before, parse(node.after), 0);
}

/** An API writes out the empty members that a document leaves out. A lone `false` or `0` is an edit. */
function differsInBlanks(node: Attribute): boolean {
  const leaves = changedLeaves(node.children).map((leaf) => leaf.node);
  if (node.cut || leaves.some(({ name, cut }) => name === null || cut)) return false;
  if (leaves.every(({ before, after }) => isEmpty(before) && isEmpty(after))) return true;
  return leaves.length > 2 && leaves.every(({ action, before }) => action === "remove" && isZero(before));
}

/** As above, but also allowing lists in another order, a list of one for its member, and empty for absent. */
export function isEquivalentJson(node: Attribute): boolean {
  if (differsInJsonLayout(node)) return true;
  if (node.shape !== "json" || node.action !== "change" || !node.children.some(isChanged)) return false;
  if (differsInBlanks(node)) return true;
  const before = fingerprint(node, "before", true);
  return before !== null && before === fingerprint(node, "after", true);
}
