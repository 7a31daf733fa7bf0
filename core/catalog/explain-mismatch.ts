import { z } from "zod";
import type { Path } from "./problem";

/**
 * Says why a value does not fit a schema. Of a union, zod reports only that no branch fitted, so this
 * walks the schema itself, picks the branch that the writer meant and explains that one.
 */

export interface Mismatch {
  path: Path;
  message: string;
  /** Text would have been accepted here, and something else was given. */
  wantsText?: boolean;
}

type Schema = z.core.$ZodType;
type Fields = Record<string, unknown>;

const KIND_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  null: "null",
  array: "a list",
  object: "a mapping of keys to values",
};

export function explainMismatch(schema: Schema, value: unknown, path: Path = []): Mismatch[] {
  const { error } = z.safeParse(schema, value);
  if (!error) return [];
  if (value === undefined) return [{ path, message: `is missing${acceptedWords(schema)}` }];
  const early = schema instanceof z.ZodPipe ? z.safeParse(schema.in, value).error : undefined;
  if (early) return early.issues.map(({ message }) => ({ path, message }));

  const all = branchesOf(schema);
  const fitting = all.filter((branch) => kindOfSchema(branch) === kindOf(value));
  const [first] = fitting;
  if (!first) return [wrongKind(all, value, path)];
  if (first instanceof z.ZodObject) return explainObject(fitting.filter(isObject), value as Fields, path);
  if (first instanceof z.ZodRecord) return explainEntries(first, value as Fields, path);
  if (first instanceof z.ZodArray) {
    const inner = (value as unknown[]).flatMap((item, index) =>
      explainMismatch(first.element, item, [...path, index]),
    );
    if (inner.length > 0) return inner;
  }
  const issue = z.safeParse(first, value).error?.issues[0] ?? error.issues[0];
  return issue ? [{ path, message: describeIssue(issue, value) }] : [];
}

function isObject(schema: Schema): schema is z.ZodObject {
  return schema instanceof z.ZodObject;
}

function branchesOf(schema: Schema): Schema[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(branchesOf);
  if (schema instanceof z.ZodPipe) return branchesOf(schema.out);
  if (schema instanceof z.ZodNullable) return [...branchesOf(schema.unwrap()), z.null()];
  const wraps = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
  return wraps || schema instanceof z.ZodLazy ? branchesOf(schema.unwrap()) : [schema];
}

function kindOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

function kindOfSchema(schema: Schema): string {
  if (schema instanceof z.ZodLiteral) return kindOf([...schema.values][0]);
  if (schema instanceof z.ZodEnum) return "string";
  return schema instanceof z.ZodRecord ? "object" : schema._zod.def.type;
}

function acceptedWords(schema: Schema): string {
  const [first] = branchesOf(schema);
  return first instanceof z.ZodEnum ? `; use one of ${first.options.join(", ")}` : "";
}

function wrongKind(branches: Schema[], value: unknown, path: Path): Mismatch {
  const kinds = [...new Set(branches.map(kindOfSchema))];
  const wanted = kinds.map((kind) => KIND_NAMES[kind] ?? kind).join(", or ");
  const wantsText = kinds.includes("string");
  if (value === null) return { path, message: `has no value; it must be ${wanted}` };
  const given = typeof value === "object" ? KIND_NAMES[kindOf(value)] : quote(value);
  const hint = wantsText && kindOf(value) === "object" ? `; text that holds ": " needs quotes` : "";
  return { path, message: `must be ${wanted}, not ${given}${hint}`, wantsText };
}

function explainObject(branches: z.ZodObject[], value: Fields, path: Path): Mismatch[] {
  const keys = Object.keys(value);
  const known = (branch: z.ZodObject): number =>
    keys.filter((key) => Object.hasOwn(branch.shape, key)).length;
  const meant = branches.reduce((best, branch) => (known(branch) > known(best) ? branch : best));
  const everyKey = [...new Set(branches.flatMap((branch) => Object.keys(branch.shape)))];
  const undecided = branches.length > 1 && known(meant) === 0;
  if (undecided && keys.length === 0) return [{ path, message: `needs one of ${everyKey.join(", ")}` }];

  const strays = keys.filter((key) => !Object.hasOwn(meant.shape, key));
  const beside = keys.find((key) => Object.hasOwn(meant.shape, key));
  const joiner = everyKey.includes("all") ? "; make each an item of a list under all or any" : "";
  const unknown = strays.map((key) => ({
    path: [...path, key],
    message: everyKey.includes(key)
      ? `cannot stand beside "${beside}"${joiner}`
      : `is not a known key; the keys here are ${(undecided ? everyKey : Object.keys(meant.shape)).join(", ")}`,
  }));
  if (undecided) return unknown;
  const fields = Object.entries<Schema>(meant.shape);
  return [
    ...unknown,
    ...fields.flatMap(([key, field]) => explainMismatch(field, value[key], [...path, key])),
  ];
}

function explainEntries(schema: z.ZodRecord, value: Fields, path: Path): Mismatch[] {
  return Object.entries(value).flatMap(([key, item]) => [
    ...explainMismatch(schema.keyType, key, [...path, key]),
    ...explainMismatch(schema.valueType, item, [...path, key]),
  ]);
}

const FORMAT_NAMES: Record<string, string> = {
  url: "a link that starts with https:// or http://",
  date: "a date such as 2025-05-31",
  datetime: "a time such as 2025-05-31T12:00:00Z",
};

function describeIssue(issue: z.core.$ZodIssue, value: unknown): string {
  switch (issue.code) {
    case "invalid_value":
      return `must be ${issue.values.length > 1 ? "one of " : ""}${issue.values.join(", ")}, not ${quote(value)}`;
    case "invalid_format":
      return `must be ${FORMAT_NAMES[issue.format] ?? issue.message}, not ${quote(value)}`;
    case "invalid_type":
      return `must be a ${issue.expected === "int" ? "whole" : "finite"} number, not ${quote(value)}`;
    case "too_small":
      if (typeof value === "number")
        return `must be ${issue.inclusive ? "at least" : "above"} ${issue.minimum}`;
      return Array.isArray(value) ? "needs at least one item" : "is empty";
    case "too_big":
      if (typeof value !== "string" && !Array.isArray(value)) return `must be at most ${issue.maximum}`;
      return `has ${value.length} ${Array.isArray(value) ? "items" : "characters"}; the most allowed is ${issue.maximum}`;
    default:
      return issue.message;
  }
}

function quote(value: unknown): string {
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}
