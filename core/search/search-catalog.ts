import MiniSearch from "minisearch";
import type { CompactRecord } from "@/core/catalog/catalog";
import { matchesAnyType } from "@/core/catalog/type-pattern";
import { SEVERITIES } from "@/core/catalog/vocabulary";
import { isThread, threadNumber, threadOf } from "./threads";
import { isCorrectable, wordsOf } from "./words";

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

const FIELDS: Record<string, (record: CompactRecord) => unknown> = {
  names: ({ title, resourceTypes, attributes, upstream }) => [
    title,
    resourceTypes,
    attributes,
    upstream.map(threadNumber),
  ],
  signs: ({ id, signatures }) => [id, signatures.map(({ when }) => when)],
  prose: ({ provider, symptom, defectClass, rootCause, workarounds }) => [
    provider,
    symptom,
    defectClass,
    rootCause,
    workarounds.map(({ summary }) => summary),
  ],
};

function indexOf(records: readonly CompactRecord[]): MiniSearch<CompactRecord> {
  const index = new MiniSearch<CompactRecord>({
    fields: Object.keys(FIELDS),
    extractField: (record, field) =>
      field === "id" ? record.id : textsIn(FIELDS[field]?.(record)).join(" "),
    tokenize: wordsOf,
    searchOptions: {
      combineWith: "AND",
      boost: { names: 4, signs: 2 },
      // A word may go on ("replace" finds "replaced"), but 619 is not issue 6191.
      prefix: (word) => !/\d$/.test(word),
    },
  });
  index.addAll(records);
  return index;
}

/** Records that have every term, best first. A term that no record has is read as its nearest neighbour. */
export function searchCatalog(records: readonly CompactRecord[], query: string): CompactRecord[] {
  const index = indexOf(records);
  const terms = query.split(/\s+/).filter((typed) => wordsOf(typed).length > 0);
  if (terms.length === 0 && query.trim()) return [];
  // Two letters that are swapped count as two slips.
  const fuzzy = (word: string): number =>
    isCorrectable(word) && word.length > 3 ? (word.length > 5 ? 2 : 1) : 0;
  const scores = terms.map((typed) => {
    const thread = threadOf(typed);
    if (thread) {
      const linked = records.filter(({ upstream }) => upstream.some((url) => isThread(thread, url)));
      return new Map(linked.map(({ id }) => [id, 1]));
    }
    const exact = index.search(typed);
    const found = exact.length > 0 ? exact : index.search(typed, { fuzzy });
    const byId = new Map(found.map(({ id, score }) => [id as string, score]));
    // Records that name the type come first, and then those that cover it by a wildcard.
    const best = 2 * (found[0]?.score ?? 1);
    for (const { id, resourceTypes } of records) {
      if (matchesAnyType(resourceTypes, typed)) byId.set(id, resourceTypes.includes(typed) ? 2 * best : best);
    }
    return byId;
  });
  return records
    .filter(({ id }) => scores.every((byId) => byId.has(id)))
    .map((record) => ({ record, score: scores.reduce((sum, byId) => sum + (byId.get(record.id) ?? 0), 0) }))
    .sort(
      (a, b) =>
        b.score - a.score || SEVERITIES.indexOf(a.record.severity) - SEVERITIES.indexOf(b.record.severity),
    )
    .map(({ record }) => record);
}
