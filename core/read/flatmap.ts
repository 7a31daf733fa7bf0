import { actionBetween, actionOfMembers, attribute } from "./attribute";
import { MAX_DEPTH, tooDeep } from "./limits";
import { type Attribute, COLLECTION, EMPTY, HIDDEN, SENSITIVE, UNKNOWN, type Value } from "./observations";

/** One line of Terraform 0.11, which flattens `rule.0.port` into a key and every value into a string. */
export interface FlatEntry {
  key: string;
  before: Value;
  after: Value;
  forces?: boolean;
  line: number;
}

interface Branch {
  line: number;
  /** The value, or the count (`.#` or `.%`) of a collection. */
  entry?: FlatEntry;
  counts?: "list" | "object";
  members: Map<string, Branch>;
}

/** An index, or the hash of a set's element, with `~` while that holds something unknown. */
const ELEMENT = /^~?-?\d+$/;
const ZEROES = new Set<Value>([null, "0", "false", EMPTY]);

function insert(root: Branch, entry: FlatEntry): void {
  const steps = entry.key.split(".", MAX_DEPTH + 1);
  if (steps.length > MAX_DEPTH) throw tooDeep();
  let branch = root;
  for (let index = 0; index < steps.length; index += 1) {
    let step = steps[index] ?? "";
    if (index > 0 && index === steps.length - 1 && (step === "#" || step === "%")) {
      branch.counts = step === "#" ? "list" : "object";
      break;
    }
    // The keys of a map may hold dots. Anything but an element under a name is such a key.
    if (
      index > 0 &&
      (branch.counts === "object" || (!ELEMENT.test(step) && !ELEMENT.test(steps[index - 1] ?? "")))
    ) {
      step = steps.splice(index).join(".");
    }
    const next = branch.members.get(step) ?? { line: entry.line, members: new Map() };
    branch.members.set(step, next);
    branch = next;
  }
  branch.entry = entry;
}

function leafOf(
  name: string | null,
  { before: old, after: next, line }: FlatEntry,
  forced: boolean,
): Attribute {
  const [before, after] = [old === "" ? null : old, next === "" ? null : next];
  const opaque = forced && (before === SENSITIVE || before === HIDDEN);
  return attribute(
    name,
    "value",
    before === after && !opaque ? "same" : actionBetween(before, after),
    before,
    after,
    line,
  );
}

function sizeOf(count: Value): Value {
  if (count === null || count === UNKNOWN) return count;
  if (count === "") return null;
  return count === "0" ? EMPTY : COLLECTION;
}

/** A set's element that goes away is printed with each field set to its zero. */
function markIfZeroed(element: Attribute): void {
  const isZero = (node: Attribute): boolean => ZEROES.has(node.after);
  if (element.action !== "change" || !element.children.every(isZero)) return;
  for (const node of [element, ...element.children]) Object.assign(node, { action: "remove", after: null });
}

function nodeOf(name: string | null, branch: Branch, isDiff: boolean): Attribute {
  const { entry, counts, members, line } = branch;
  let node: Attribute;
  if (entry && !counts && members.size === 0) {
    node = leafOf(name, entry, isDiff);
  } else {
    const shape = counts ?? ([...members.keys()].every((key) => ELEMENT.test(key)) ? "list" : "object");
    const children = [...members].map(([key, member]) => {
      const child = nodeOf(shape === "list" ? null : key, member, isDiff);
      if (shape === "list" && key.length > 4 && child.shape === "object") markIfZeroed(child);
      return child;
    });
    const shown = children.filter((child) => child.action !== "same" || !ZEROES.has(child.before));
    const within = actionOfMembers(shown);
    // An update prints only the lines that differ, so added members do not prove an added owner.
    const isWhole = name === null;
    const before = entry && counts ? sizeOf(entry.before) : isWhole && within === "add" ? null : COLLECTION;
    const after = entry && counts ? sizeOf(entry.after) : isWhole && within === "remove" ? null : COLLECTION;
    const same = within === "same" && (!entry || entry.before === entry.after);
    node = attribute(
      name,
      shape,
      same ? "same" : actionBetween(before, after),
      before,
      after,
      line,
      children,
    );
  }
  // Every replacement marks its id, and every field of a block, changed or not.
  node.forces = entry?.forces === true && node.action !== "same" && entry.key !== "id";
  return node;
}

/** Builds the same tree from flat keys as later versions print with brackets. */
export function flatmapTree(entries: FlatEntry[]): Attribute[] {
  const root: Branch = { line: 0, members: new Map() };
  for (const entry of entries) insert(root, entry);
  const isDiff = entries.some(({ line }) => line > 0);
  return [...root.members].map(([name, branch]) => nodeOf(name, branch, isDiff));
}
