import type { CompactRecord, Release } from "../catalog/catalog";
import { threadKey } from "../catalog/thread-key";
import { matchesAnyType } from "../catalog/type-pattern";
import type { Finding } from "../report/report";
import { fixInView } from "../status/in-view";
import { compareText } from "../text/compare-text";
import { clip } from "./clip";
import type { Candidate, Extracted } from "./item";

const MAX_CANDIDATES = 5;
const MAX_REASON = 1000;
const MAX_BY_TEXT = 3;
const TYPE_SCORE = 0.25;
const FILLER = new Set(
  "the and for with when that this from not are was has have but after every does into its bug issue terraform provider resource".split(
    " ",
  ),
);

export interface DuplicateQuery {
  title: string;
  text: string;
  /** The thread's addresses, as `threadKey` gives them. */
  aliases: readonly string[];
  extracted: Extracted;
  /** From diagnosing the text, best first. */
  findings: readonly Finding[];
}

/** Words cut to their first five letters, so that "replaced" meets "replacement". */
function stems(text: string): Set<string> {
  const words = text.toLowerCase().match(/[a-z][a-z0-9]{2,}/g) ?? [];
  return new Set(words.filter((word) => !FILLER.has(word)).map((word) => word.slice(0, 5)));
}

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((stem) => b.has(stem)).length;
  return shared < 2 ? 0 : shared / Math.sqrt(a.size * b.size);
}

function textLikeness({
  title,
  text,
  extracted,
}: DuplicateQuery): (record: CompactRecord) => { score: number; reason: string } {
  const titleStems = stems(title);
  const names = new Set(`${title} ${text}`.match(/\w+/g));
  return (record) => {
    const type = extracted.resourceTypes.find((each) => matchesAnyType(record.resourceTypes, each));
    const wildcardOnly = type !== undefined && !record.resourceTypes.includes(type);
    const attribute = type && record.attributes.find((path) => names.has(path.split(".").at(-1) ?? path));
    const wording = overlap(titleStems, stems(record.title));
    const shared = [
      type && `\`${type}\``,
      attribute && `\`${attribute}\``,
      wording > 0 && "words of the title",
    ];
    return {
      score: wording + (type ? (wildcardOnly ? 0.05 : TYPE_SCORE) : 0) + (attribute ? 0.15 : 0),
      reason: `Has in common: ${shared.filter(Boolean).join(", ")}.`,
    };
  };
}

const FINDING_SCORES = { high: 30, medium: 20, low: 0.5 };
const THREAD_SCORE = 100;

/** A record that lists the thread comes first, then those whose signatures match, then likeness of text. */
export function rankDuplicates(
  query: DuplicateQuery,
  records: readonly CompactRecord[],
  releasesOf: (provider: string) => readonly Release[],
): Candidate[] {
  const likenessOf = textLikeness(query);
  const scored = records.map((record) => {
    const likeness = likenessOf(record);
    const finding = query.findings.find(({ issue }) => issue?.id === record.id);
    const linked = record.upstream.some((url) => query.aliases.includes(threadKey(url)));
    const why: Pick<Candidate, "by" | "confidence" | "reason"> = linked
      ? { by: "thread", confidence: "high", reason: "The record already lists this thread." }
      : finding
        ? { by: "signature", confidence: finding.confidence, reason: clip(finding.reason, MAX_REASON) }
        : { by: "text", confidence: "low", reason: likeness.reason };
    const score =
      likeness.score + (linked ? THREAD_SCORE : 0) + (finding ? FINDING_SCORES[finding.confidence] : 0);
    return { record, why, score };
  });
  // Beside a real match, a resource type in common is only noise.
  const matched = scored.some(({ why }) => why.confidence !== "low");
  let byText = 0;
  return scored
    .filter(({ score }) => (matched ? score > TYPE_SCORE : score >= TYPE_SCORE))
    .sort((a, b) => b.score - a.score || compareText(a.record.id, b.record.id))
    .filter(({ why }) => why.by !== "text" || (byText += 1) <= MAX_BY_TEXT)
    .slice(0, MAX_CANDIDATES)
    .map(({ record, why }) => ({
      id: record.id,
      title: record.title,
      ...why,
      resolution: record.resolution,
      fixedIn: fixInView(record.versions, releasesOf(record.provider), query.extracted.version),
    }));
}
