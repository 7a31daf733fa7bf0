import { decode } from "../read/decode";
import { explainMismatch } from "./explain-mismatch";
import { placeOf, type Path, type Problem } from "./problem";
import { recordSchema, type IssueRecord } from "./record";

export type ParsedRecord = { record: IssueRecord } | { problems: Problem[] };

/** A NUL or half a surrogate pair, neither of which Postgres can store. */
const NOT_TEXT = /[\0\p{Surrogate}]/u;

/** Checks a whole record against the schema and fills in its defaults. */
export function parseRecord(value: unknown): ParsedRecord {
  const { data } = recordSchema.safeParse(value);
  const mismatches = data ? binaryStrings(data, []) : explainMismatch(recordSchema, value);
  if (!data || mismatches.length > 0) {
    return { problems: mismatches.map(({ path, message }) => ({ place: placeOf(path), message })) };
  }
  // Git may check main.tf out with either line ending, and that is no change to the record.
  const configuration = asRead(data.configuration).replace(/\r\n?/g, "\n");
  if (configuration.trim() === "") return { problems: [{ place: "configuration", message: "is empty" }] };
  const examples = Object.entries(data.examples).map(([name, text]) => [name, asRead(text)]);
  return { record: { ...data, configuration, examples: Object.fromEntries(examples) } };
}

/** The text as it would come back from a file, so that an export imports unchanged. */
function asRead(text: string): string {
  return decode(text.replace(/^\uFEFF+/, ""));
}

function binaryStrings(value: unknown, path: Path): { path: Path; message: string }[] {
  if (typeof value === "string") {
    return NOT_TEXT.test(value) ? [{ path, message: "holds bytes that are not text; save it as UTF-8" }] : [];
  }
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    binaryStrings(item, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}
