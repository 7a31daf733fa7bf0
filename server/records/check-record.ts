import type { Provider } from "@/core/catalog/catalog";
import { parseRecord } from "@/core/catalog/parse-record";
import type { Problem } from "@/core/catalog/problem";
import type { IssueRecord } from "@/core/catalog/record";
import { getProviders } from "../catalog/get-providers";
import { AppError } from "../http/app-error";
import { runTask } from "../workers/run-task";
import { originalsOf, relatedRecords } from "./related-records";

/** Each record's problems, were all of them saved together. */
export async function checkRecords(
  records: readonly IssueRecord[],
  providers?: Provider[],
): Promise<Problem[][]> {
  const known = [...(await relatedRecords(records)), ...(await originalsOf(records))];
  const stored = new Map(known.map((record) => [record.id, record]));
  for (const { id } of records) stored.delete(id);
  const untouched = [...stored.values()];
  return runTask(
    "lintRecords",
    { records, untouched, providers: providers ?? (await getProviders()) },
    { lane: "editing" },
  );
}

export function refusal(problems: Problem[]): AppError {
  const shown = problems.slice(0, 3).map(({ place, message }) => (place ? `${place}: ${message}` : message));
  const rest = problems.length > shown.length ? ` (and ${problems.length - shown.length} more)` : "";
  return new AppError(422, `Nothing was saved. ${shown.join(" | ")}${rest}`, { members: { problems } });
}

/** Throws 422 with `problems` unless the value fits the record schema. */
export function requireWellFormed(value: unknown): IssueRecord {
  const parsed = parseRecord(value);
  if ("problems" in parsed) throw refusal(parsed.problems);
  return parsed.record;
}
