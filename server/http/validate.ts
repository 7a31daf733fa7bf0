import type { z } from "zod";
import { placeOf } from "@/core/catalog/problem";
import { AppError } from "./app-error";

/** Throws 400, naming the first place that is wrong and listing all of them in `problems`. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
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
