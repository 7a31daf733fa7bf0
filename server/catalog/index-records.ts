import { upstreamUrls } from "@/core/catalog/catalog";
import type { IssueRecord } from "@/core/catalog/record";
import type { Condition } from "@/core/catalog/signature";
import { RESOLUTIONS, SEVERITIES } from "@/core/catalog/vocabulary";
import { affectedRanges } from "@/core/status/status";
import { isCurrent, isLiveBug } from "@/core/catalog/resolution";
import type { Db } from "../database/client";
import { LAST_KEY, versionKey } from "./version-key";
import { threadNumber } from "@/core/search/threads";
import { asOneWord, isCorrectable, wordsOf } from "@/core/search/words";

/** Keeps a document well under the size of a `tsvector`. */
const MOST_WORDS = 5000;

/** The error phrases and stack frames that a condition looks for. */
function phrasesOf(condition: Condition): string[] {
  if ("all" in condition) return condition.all.flatMap(phrasesOf);
  if ("any" in condition) return condition.any.flatMap(phrasesOf);
  if ("error" in condition) return [condition.error.says].flat();
  return "frame" in condition ? Object.values(condition.frame) : [];
}

/** Names with underscores go in both whole and as their words. */
function joined(...texts: (string | number | null)[]): string {
  const text = texts.join(" ");
  const names = text.split(/\W+/).filter((name) => name.includes("_"));
  return [...wordsOf(text), ...names.map(asOneWord)].slice(0, MOST_WORDS).join(" ");
}

/** A record's words, weightiest first. */
function textsOf(record: IssueRecord): { head: string; gist: string; rest: string } {
  const { repro, upstream, signatures, workarounds } = record;
  return {
    head: joined(
      record.title,
      ...record.resourceTypes,
      ...record.attributes,
      ...upstreamUrls(record).map(threadNumber),
      upstream.pullRequest,
    ),
    gist: joined(record.summary, ...signatures.flatMap(({ when }) => phrasesOf(when)), repro.actual),
    rest: joined(
      record.id,
      record.provider,
      record.symptom,
      record.defectClass,
      record.rootCause,
      record.notes,
      upstream.commit,
      ...workarounds.map(({ summary }) => summary),
      ...signatures.map(({ because }) => because),
      ...record.versions.map(({ version }) => version),
    ),
  };
}

function columnsOf(record: IssueRecord): object {
  const { id, provider, symptom, severity, resolution } = record;
  const ranges = isLiveBug(record) ? affectedRanges(record.versions) : [];
  const settled = Math.min(RESOLUTIONS.indexOf(resolution), RESOLUTIONS.indexOf("fixed"));
  return {
    id,
    rank: SEVERITIES.indexOf(severity) * RESOLUTIONS.length + settled,
    provider,
    symptom,
    severity,
    resolution,
    types: record.resourceTypes,
    // With only a fix on record, no release is known to have the bug: the range is empty.
    carried_from: ranges.map(({ from }) => (from ? versionKey(from) : LAST_KEY)),
    carried_before: ranges.map(({ fixed }) => (fixed ? versionKey(fixed) : LAST_KEY)),
  };
}

/** Brings the search tables in line with these records, in the transaction that stores them. */
export async function indexRecords(tx: Db, records: IssueRecord[]): Promise<void> {
  const rows = records.filter(isCurrent).map((record) => ({ ...columnsOf(record), ...textsOf(record) }));
  const words = new Set(rows.flatMap(({ head, gist, rest }) => `${head} ${gist} ${rest}`.split(" ")));

  await tx.$executeRaw`DELETE FROM search_entries WHERE id = ANY(${records.map(({ id }) => id)}::text[])`;
  await tx.$executeRaw`
    INSERT INTO search_entries (id, rank, provider, symptom, severity, resolution, types,
      carried_from, carried_before, headline, document)
    SELECT id, rank, provider, symptom, severity, resolution, types, carried_from, carried_before,
      to_tsvector('english', head),
      setweight(to_tsvector('english', head), 'A') || setweight(to_tsvector('english', gist), 'B')
        || to_tsvector('english', rest)
    FROM json_to_recordset(${JSON.stringify(rows)}::text::json) AS row(id text, rank int, provider text,
      symptom text, severity text, resolution text, types text[], carried_from text[], carried_before text[],
      head text, gist text, rest text)`;
  await tx.$executeRaw`
    INSERT INTO search_words (word, stem)
    SELECT word, stem FROM unnest(${[...words].filter(isCorrectable)}::text[]) AS word,
      unnest(ts_lexize('english_stem', word)) AS stem
    ON CONFLICT DO NOTHING`;
}
