import type { AttributeTest, Difference, ValueTest } from "../catalog/signature";
import type { Confidence } from "../catalog/vocabulary";
import { EMPTY, SENSITIVE, UNKNOWN, type Attribute, type Change, type Value } from "../read/observations";
import { holdsPlaceholder } from "../text/placeholder";
import { containsForcing } from "./attribute-tree";
import type { Holds, ProposedSignature } from "./propose";

interface Edit {
  path: string;
  attribute: Attribute;
  forces: boolean;
}

const MAX_EDITS = 6;
const MAX_PATH = 300;

/** Narrowest first. */
const RESPELLINGS: [Difference, string][] = [
  ["case", "changes only in letter case"],
  ["whitespace", "changes only in white space"],
  ["json", "changes only in the layout of its JSON"],
  ["order", "changes only in the order of its members"],
  ["form", "is only spelled another way"],
];

/** One draft for each attribute that may be at fault. In a replacement, only those that force it. */
export function proposeFromChange({ type, attributes }: Change, holds: Holds): ProposedSignature[] {
  const all = attributes.flatMap((attribute) => editsOf(attribute, [], false));
  const forcing = all.filter(({ forces }) => forces);
  const known = all.filter(({ attribute }) => attribute.after !== UNKNOWN);
  // Computed values go unknown in any update, so they are suspects only where nothing else changes.
  const suspects = [forcing, known].find((edits) => edits.length > 0) ?? all;
  const byPath = new Map(suspects.map((edit) => [edit.path, edit]));
  return [...byPath.values()].slice(0, MAX_EDITS).map((edit) => {
    const { path, forces } = edit;
    const withTest = (test: AttributeTest): ProposedSignature["when"] => ({
      change: { has: { path, ...test, ...(forces && { forces }) } },
    });
    const respelling = RESPELLINGS.find(([differs]) => holds(withTest({ differs }), type));
    const { test, words, confidence } = respelling
      ? { test: { differs: respelling[0] }, words: respelling[1], confidence: "high" as const }
      : shapeOf(edit);
    return {
      because: `\`${path}\` ${words}${forces ? " and forces replacement" : ""}`,
      confidence,
      when: withTest(test),
      type,
      attribute: path.replace(/\.\*.*/, ""),
      symptom: forces ? "spurious-replacement" : "perpetual-diff",
    };
  });
}

function editsOf(attribute: Attribute, parents: string[], forced: boolean): Edit[] {
  if (attribute.action === "same") return [];
  const steps = attribute.name?.split(".") ?? [];
  // A key that was redacted is another in every paste.
  const names = [...parents, ...steps.map((step) => (holdsPlaceholder(step) ? "*" : step))];
  const forces = forced || attribute.forces;
  const inner =
    attribute.action === "change" ? attribute.children.flatMap((child) => editsOf(child, names, forces)) : [];
  const path = names.join(".");
  if (inner.length > 0 || path === "" || names[0] === "*" || path.length > MAX_PATH) return inner;
  return [{ path, attribute, forces: forces || containsForcing(attribute) }];
}

function shapeOf({ attribute, forces }: Edit): {
  test: AttributeTest;
  words: string;
  confidence: Confidence;
} {
  const { action, before, after, shape, name } = attribute;
  // Adding or changing a value is what people do every day. Losing one that nobody set is not.
  const everyday =
    action === "change"
      ? after !== UNKNOWN && before !== EMPTY && after !== EMPTY
      : action === "add" && !forces && after !== UNKNOWN;
  const confidence = everyday ? "low" : forces ? "high" : "medium";
  if (action !== "change" && (shape !== "value" || name === null)) {
    // People add and remove members on purpose too, so this alone is never a strong match.
    const words = action === "add" ? "gains a member" : "loses a member";
    return { test: { action }, words, confidence: everyday ? "low" : "medium" };
  }
  const [from, to] = [describe(before), describe(after)];
  const words = from.words === to.words ? "changes" : `goes from ${from.words} to ${to.words}`;
  return { test: { before: from.test, after: to.test }, words, confidence };
}

function describe(value: Value): { test: ValueTest; words: string } {
  if (value === null || typeof value === "boolean") return { test: value, words: String(value) };
  if (value === UNKNOWN) return { test: { is: "unknown" }, words: "unknown" };
  if (value === SENSITIVE) return { test: { is: "sensitive" }, words: "a sensitive value" };
  if (value === EMPTY || value === "") return { test: { is: "empty" }, words: "empty" };
  return { test: { is: "set" }, words: "a value" };
}
