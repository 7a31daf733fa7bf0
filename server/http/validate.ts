import type { z } from "zod";
import { placeOf } from "@/core/catalog/problem";
import { AppError } from "./app-error";

/** Zod's own messages speak of types. A schema's own message goes before these. */
function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.input === undefined) return "is missing";
  if (issue.code === "invalid_type" && ["number", "int"].includes(issue.expected))
    return issue.expected === "int" ? "must be a whole number" : "must be a number";
  if (issue.code === "too_big" && issue.origin === "string") return `may have ${issue.maximum} characters`;
  if (issue.code === "too_small" && issue.origin === "string")
    return issue.minimum === 1 ? "is empty" : `needs at least ${issue.minimum} characters`;
  if (issue.code !== "invalid_format") return undefined;
  if (issue.format === "url") return "must be a link that starts with https:// or http://";
  return issue.format === "email" ? "must be an email address" : undefined;
}

/** Throws 400, naming the first place that is wrong and listing all of them in `problems`. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: plainMessage });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 20).map(({ path, message }) => ({
    place: placeOf(path.filter((step) => typeof step !== "symbol")),
    message,
  }));
  const detail = problems.slice(0, 3).map(({ place, message }) => (place ? `${place}: ${message}` : message));
  throw new AppError(400, detail.join("; "), { members: { problems } });
}

function isList(schema: z.core.$ZodType): boolean {
  const def = schema._zod.def as unknown as {
    type: string;
    innerType?: z.core.$ZodType;
    in?: z.core.$ZodType;
  };
  const inner = def.innerType ?? def.in;
  return def.type === "array" || (inner !== undefined && isList(inner));
}

/** A field whose schema is an array repeats. An empty value counts as absent, as forms send those. */
export function validateQuery<Schema extends z.ZodObject>(
  schema: Schema,
  query: URLSearchParams,
): z.output<Schema> {
  const fields = Object.entries<z.core.$ZodType>(schema.shape).flatMap(
    ([name, field]): [string, unknown][] => {
      const values = query.getAll(name).filter((value) => value !== "");
      if (values.length === 0) return [];
      if (isList(field)) return [[name, values]];
      if (new Set(values).size > 1) throw new AppError(400, `${name}: may be given only once`);
      return [[name, values[0]]];
    },
  );
  return validate(schema, Object.fromEntries(fields));
}
