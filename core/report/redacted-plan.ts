import { isChanged, isScalar } from "@/core/match/attribute-tree";
import { EMPTY, SENSITIVE, UNKNOWN, type Attribute, type Change, type Value } from "@/core/read/observations";
import type { Redactor } from "./redact";

const MARKS = { add: "+", remove: "-", change: "~", same: " " };
const HEADINGS: Partial<Record<NonNullable<Change["action"]>, [string, string]>> = {
  create: ["will be created", "  +"],
  delete: ["will be destroyed", "  -"],
  replace: ["must be replaced", "-/+"],
};

function show(value: Value, node: Attribute, redactor: Redactor): string {
  if (isScalar(value)) return JSON.stringify(redactor.value(value));
  if (value === null) return "null";
  if (value === UNKNOWN) return "(known after apply)";
  if (value === EMPTY) return node.shape === "list" ? "[]" : "{}";
  return value === SENSITIVE ? "(sensitive value)" : '"****"';
}

function attributeLines(node: Attribute, parent: string | null, redactor: Redactor, depth: number): string[] {
  const pad = "    ".repeat(depth);
  const lead = `${pad}  ${MARKS[node.action]} ${node.name === null ? "" : `${redactor.key(node.name, parent)} = `}`;
  const [comma, forces] = [node.name === null ? "," : "", node.forces ? " # forces replacement" : ""];
  const [before, after] = [show(node.before, node, redactor), show(node.after, node, redactor)];
  const gone = node.action === "remove" && node.name !== null ? " -> null" : "";
  if (node.children.length === 0 && node.shape !== "json") {
    const value =
      node.action === "change" ? `${before} -> ${after}` : node.action === "add" ? after : before + gone;
    return [`${lead}${value}${comma}${forces}`];
  }
  const [open, close] = node.children[0]?.name === null ? ["[", "]"] : ["{", "}"];
  const inner = node.children.filter(
    (child) => isChanged(child) || node.action === "same" || node.after === UNKNOWN,
  );
  const end = `${node.after === UNKNOWN ? " -> (known after apply)" : gone}${comma}`;
  // The keys of a JSON document are the user's as much as a map's are.
  const owner = node.shape === "json" || parent === "data" ? "data" : node.name;
  const body = (extra: number): string[] =>
    inner.flatMap((child) => attributeLines(child, owner, redactor, depth + extra));
  if (node.shape !== "json") return [`${lead}${open}${forces}`, ...body(1), `${pad}    ${close}${end}`];
  const note = node.action === "change" && inner.length === 0 ? " # whitespace changes" : forces;
  return [
    `${lead}jsonencode(${note}`,
    `${pad}      ${inner.length > 0 ? MARKS[node.action] : " "} ${open}`,
    ...body(2),
    `${pad}        ${close}`,
    `${pad}    )${end}`,
  ];
}

/** A change in the layout of a plan, built from its observations with every name and value replaced. */
export function redactedChange(change: Change, redactor: Redactor): string[] {
  const body = change.attributes.filter(isChanged).flatMap((node) => attributeLines(node, null, redactor, 1));
  if (change.type === null) return body;
  const name = redactor.name(change.address);
  const [heading, mark] = (change.action && HEADINGS[change.action]) ?? ["will be updated in-place", "  ~"];
  return [
    `  # ${change.type}.${name} ${heading}`,
    `${mark} resource "${change.type}" "${name}" {`,
    ...body,
    "    }",
  ];
}
