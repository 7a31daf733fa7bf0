import type { Provider } from "../catalog/catalog";
import type { Problem } from "../catalog/problem";
import type { IssueRecord } from "../catalog/record";

/** Whose record it is, and which record it repeats. */
export function identityProblems(
  record: IssueRecord,
  provider: Provider | undefined,
  others: readonly IssueRecord[],
): Problem[] {
  const duplicate = duplicateFault(record, others);
  return [
    ...typeProblems(record, provider),
    ...(duplicate ? [{ place: "duplicateOf", message: duplicate }] : foreignOriginalProblems(record, others)),
  ];
}

/** A duplicate repeats a record of its own provider. */
export function foreignOriginalProblems(
  { provider, resolution, duplicateOf }: IssueRecord,
  others: readonly IssueRecord[],
): Problem[] {
  const original = resolution === "duplicate" && others.find(({ id }) => id === duplicateOf);
  if (!original || original.provider === provider) return [];
  const message = `${original.id} is a record of ${original.provider}, not ${provider}`;
  return [{ place: "duplicateOf", message }];
}

export function typeProblems(
  record: Pick<IssueRecord, "provider" | "resourceTypes">,
  provider: Provider | undefined,
): Problem[] {
  if (!provider) {
    return [{ place: "provider", message: `${record.provider} is not a known provider; add it first` }];
  }
  const { typePrefix, source } = provider;
  return record.resourceTypes.flatMap((type, index) =>
    type === typePrefix || type.startsWith(`${typePrefix}_`)
      ? []
      : [
          {
            place: `resourceTypes[${index}]`,
            message: `${type} is not a type of ${source}, whose types start with ${typePrefix}_`,
          },
        ],
  );
}

function duplicateFault(
  { id, resolution, duplicateOf }: IssueRecord,
  others: readonly IssueRecord[],
): string | null {
  if (duplicateOf === null)
    return resolution === "duplicate" ? "must name the record that this one repeats" : null;
  if (resolution === "withdrawn") return null;
  if (resolution !== "duplicate") return `is set, but the resolution is ${resolution}, not duplicate`;
  if (duplicateOf === id) return "names this very record";
  const byId = new Map(others.map((other) => [other.id, other]));
  if (!byId.has(duplicateOf)) return `there is no record ${duplicateOf}`;
  const chain = new Set<string>();
  for (
    let at: string | null | undefined = duplicateOf;
    at && !chain.has(at);
    at = byId.get(at)?.duplicateOf
  ) {
    chain.add(at);
  }
  return chain.has(id) ? `${duplicateOf} is itself a duplicate of this record` : null;
}
