import type { Provider } from "../catalog/catalog";
import { parseRecord } from "../catalog/parse-record";
import { placeName } from "../catalog/place-name";
import type { Problem } from "../catalog/problem";
import type { IssueRecord } from "../catalog/record";
import { identityProblems } from "./identity";
import { versionProblems } from "./versions";

/** The fields that only `statusProblems` reads. Changing them needs no signature to be run. */
export const STATUS_FIELDS: readonly (keyof IssueRecord)[] = [
  "resolution",
  "duplicateOf",
  "versions",
  "upstream",
];

export function schemaProblems(record: IssueRecord): Problem[] {
  const parsed = parseRecord(record);
  return "problems" in parsed ? parsed.problems : [];
}

/** The rules that a change to `STATUS_FIELDS` can break. `originals` are the records that this one repeats. */
export function statusProblems(
  record: IssueRecord,
  provider: Provider | undefined,
  originals: readonly IssueRecord[],
): Problem[] {
  return [
    ...schemaProblems(record),
    ...identityProblems(record, provider, originals),
    ...versionProblems(record, provider),
  ];
}

/** The problems that a change brings. One that only moves within a list is not new. */
export function addedProblems(before: readonly Problem[], after: readonly Problem[]): Problem[] {
  const keyOf = ({ place, message }: Problem): string => `${place.replace(/\[\d+]/g, "[]")} ${message}`;
  const known = before.map(keyOf);
  return after.filter((problem) => {
    const index = known.indexOf(keyOf(problem));
    if (index >= 0) known.splice(index, 1);
    return index < 0;
  });
}

/** The first problem as a clause, for a reader who has no form with the record's fields. */
export function firstProblem([first]: readonly Problem[]): string | null {
  if (!first) return null;
  return first.place.startsWith("versions") ? first.message : `${placeName(first.place)} ${first.message}`;
}
