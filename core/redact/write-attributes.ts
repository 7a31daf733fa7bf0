import { isChanged, isScalar } from "../match/attribute-tree";
import {
  COLLECTION,
  EMPTY,
  EXPRESSION,
  SENSITIVE,
  UNKNOWN,
  type Attribute,
  type Value,
} from "../read/observations";
import type { Redactor } from "./redactor";

export const INDENT = "    ";
const MARKS = { add: "+", remove: "-", change: "~", same: " " };

interface Setting {
  redactor: Redactor;
  /** No schema is at hand for the resource. */
  isUndescribed: boolean;
  /** The name of the nearest attribute that has one. */
  owner: string;
}

function show(value: Value, node: Attribute, { redactor, owner }: Setting): string {
  if (typeof value === "boolean" || value === null) return String(value);
  if (isScalar(value)) {
    const text = redactor.values.value(String(value), owner);
    return typeof value === "number" && /^-?[\d.]+$/.test(text) ? text : JSON.stringify(text);
  }
  if (value === UNKNOWN) return "(known after apply)";
  if (value === EMPTY) return node.shape === "list" ? "[]" : "{}";
  if (value === EXPRESSION) return "var.expression";
  return value === SENSITIVE ? "(sensitive value)" : '"****"';
}

function leafText(node: Attribute, setting: Setting, gone: string): string {
  if (node.action === "add") return show(node.after, node, setting);
  const before = show(node.before, node, setting);
  if (node.action !== "change") return before + gone;
  return node.before === SENSITIVE && node.after === SENSITIVE
    ? before
    : `${before} -> ${show(node.after, node, setting)}`;
}

function memberLines(node: Attribute, setting: Setting): string[] {
  // With no word of others, a collection whose members all come or all go is read as new or emptied.
  const hasOthers =
    node.action === "change" &&
    node.before === COLLECTION &&
    node.after === COLLECTION &&
    node.shape !== "json" &&
    ["add", "remove"].some((action) => node.children.every((child) => child.action === action));
  return [
    ...node.children.flatMap((child) => attributeLines(child, setting)),
    ...(hasOthers ? ["    # (1 unchanged element hidden)"] : []),
    ...(node.cut ? ["    ..."] : []),
  ];
}

/** One attribute in the layout of a plan, which serves for state and configuration too. `key` is already redacted. */
export function attributeLines(node: Attribute, outer: Setting, key?: string): string[] {
  const setting = { ...outer, owner: node.name ?? outer.owner };
  const name = key ?? (node.name === null ? null : outer.redactor.values.key(node.name, outer.isUndescribed));
  const label = name === null ? "" : `${/^[a-z_][\w-]*$/i.test(name) ? name : JSON.stringify(name)} = `;
  const lead = `  ${MARKS[node.action]} ${label}`;
  const [comma, forces] = [name === null ? "," : "", node.forces ? " # forces replacement" : ""];
  const gone = node.action === "remove" && name !== null ? " -> null" : "";
  if (node.children.length === 0 && node.before !== COLLECTION && node.after !== COLLECTION)
    return [`${lead}${leafText(node, setting, gone)}${comma}${forces}`];

  const isList = node.children.length > 0 ? node.children[0]?.name === null : node.shape === "list";
  const [open, close] = isList ? ["[", "]"] : ["{", "}"];
  const isReplaced = node.action === "change" && node.after !== COLLECTION && node.after !== EMPTY;
  const end = `${isReplaced || node.after === UNKNOWN ? ` -> ${show(node.after, node, setting)}` : gone}${comma}`;
  const members = memberLines(node, setting).map((line) => INDENT + line);
  if (node.shape !== "json") return [`${lead}${open}${forces}`, ...members, `${INDENT}${close}${end}`];
  const isEdited = node.children.some(isChanged);
  const isReformatted = node.action === "change" && !isEdited && !node.cut && !isReplaced;
  const note = isReformatted ? ` # whitespace changes${node.forces ? " force replacement" : ""}` : forces;
  const document = [`  ${isEdited ? MARKS[node.action] : " "} ${open}`, ...members, `${INDENT}${close}`];
  return [`${lead}jsonencode(${note}`, ...document.map((line) => INDENT + line), `${INDENT})${end}`];
}

function jsonOf(node: Attribute, outer: Setting): unknown {
  const setting = { ...outer, owner: node.name ?? outer.owner };
  if (node.shape === "list" || node.children[0]?.name === null)
    return node.children.map((child) => jsonOf(child, setting));
  if (node.shape !== "value") return membersOf(node.children, setting);
  const { after } = node;
  if (typeof after === "boolean" || after === null) return after;
  return isScalar(after) ? setting.redactor.values.value(String(after), setting.owner) : "****";
}

function membersOf(nodes: readonly Attribute[], setting: Setting): object {
  return Object.fromEntries(
    nodes.map((node) => [setting.redactor.values.key(node.name ?? "", true), jsonOf(node, setting)]),
  );
}

/** A piece of a state file, which is how state with no resource type comes. */
export function jsonLines(attributes: readonly Attribute[], redactor: Redactor): string[] {
  const members = membersOf(attributes, { redactor, isUndescribed: true, owner: "" });
  return JSON.stringify(members, null, 2).split("\n").slice(1, -1);
}

interface Resource {
  type: string | null;
  attributes: readonly Attribute[];
  partial: boolean;
}

/** `isPrinted`: by Terraform, which prints only the provider's own names at the top of a whole block. */
export function bodyLines(
  { type, attributes, partial }: Resource,
  redactor: Redactor,
  isPrinted: boolean,
): string[] {
  const { types, described } = redactor.vocabulary;
  const setting = { redactor, isUndescribed: !described.has(type ?? ""), owner: "" };
  const isWhole = isPrinted && !partial && types.has(type ?? "");
  const lines = attributes.flatMap((node) => {
    const isArgument = isWhole && !node.stray && /^[a-z][a-z0-9_]*$/.test(node.name ?? "");
    return attributeLines(node, setting, (isArgument && node.name) || undefined);
  });
  return lines.map((line) => INDENT + line);
}
