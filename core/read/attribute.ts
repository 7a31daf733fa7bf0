import { type Attribute, HIDDEN, SENSITIVE, type Value } from "./observations";

export type Action = Attribute["action"];

export const NO_CHILDREN: readonly Attribute[] = [];

/** Every node is made here, so that all share one hidden class and matching stays monomorphic. */
export function attribute(
  name: string | null,
  shape: Attribute["shape"],
  action: Action,
  before: Value,
  after: Value,
  line: number,
  children: readonly Attribute[] = NO_CHILDREN,
): Attribute {
  return { name, shape, action, before, after, forces: false, children, line, cut: false };
}

/** The action that two sides amount to, given that they differ. */
export function actionBetween(before: Value, after: Value): Action {
  if (before === null) return "add";
  return after === null ? "remove" : "change";
}

/** The action of a collection, from those of the members that it shows. */
export function actionOfMembers(members: readonly Attribute[]): Action {
  const first = members[0]?.action ?? "same";
  return members.every((member) => member.action === first) ? first : "change";
}

const MASK_INITIALS = new Set([..."*xX<[({.#rR•█…"].map((initial) => initial.charCodeAt(0)));
const MASK =
  /^(?:[*•█#]{3,}|x{3,}(?:[-.:_]x+)*|x+hiddenx+|\.{3,}|…|redacted|[<[({*]{1,3} ?(?:redacted|masked|hidden|removed|omitted|snip(?:ped)?|censored|secret)[\w -]{0,30}[>\])}*]{1,3})$/i;

/** A string as a value: hidden if a person or a CI system has put a mask in its place. */
export function unlessMasked(text: string): Value {
  return text.length <= 200 && MASK_INITIALS.has(text.charCodeAt(0)) && MASK.test(text) ? HIDDEN : text;
}

export function forcesWithin(node: Attribute): boolean {
  return node.forces || node.children.some(forcesWithin);
}

function holdsSensitive(node: Attribute): boolean {
  return node.before === SENSITIVE || node.after === SENSITIVE || node.children.some(holdsSensitive);
}

/** `terraform_data` copies `input` to `output` without its sensitive marks, so secrets show there. */
export function withoutEchoedSecrets(type: string | null, attributes: Attribute[]): Attribute[] {
  if (type !== "terraform_data") return attributes;
  const input = attributes.find(({ name }) => name === "input");
  if (!input || !holdsSensitive(input)) return attributes;
  return attributes.map((node) => {
    if (node.name !== "output") return node;
    const after = node.action === "same" || typeof node.after !== "object" ? SENSITIVE : node.after;
    return attribute(
      node.name,
      "value",
      node.action,
      node.before === null ? null : SENSITIVE,
      after,
      node.line,
    );
  });
}
