import { THREAD_ADDRESS, threadOf } from "@/core/search/threads";
import { asOneWord, wordsOf } from "@/core/search/words";
import { recordIdsForTypes } from "../catalog/records-by-type";
import { db } from "../database/client";
import { checkWords } from "./correct-words";
import { recordIdsForThread } from "./records-of-thread";

const MOST_TERMS = 24;

/** A quoted phrase, an address, a version, or a name such as `ibm_is_subnet`. */
const TERM = new RegExp(
  String.raw`["“][^"”]+["”]|${THREAD_ADDRESS.source}|https?://\S+|\bv?\d+(?:\.\d+)+|[\p{L}\p{N}_]+`,
  "gu",
);

/** A record has a term if its words match the text, or if it is among the ids. */
export interface Term {
  /** `tsquery` text made only of letters, digits and operators of ours. Null for a thread's address. */
  text: string | null;
  /** The records of a thread, or of a resource type, which a wildcard covers without its words. */
  ids: string[];
}

export interface ParsedQuery {
  terms: Term[];
  /** All the words in the order typed, as one phrase. */
  phrase: string;
  /** The first resource type among the terms, corrected. */
  asType: string;
  corrections: { typed: string; meant: string }[];
}

/** Those that a record names, or that a provider's history has. */
async function knownTypes(names: string[]): Promise<Set<string>> {
  const candidates = names.filter((name) => name.includes("_"));
  if (candidates.length === 0) return new Set();
  const rows = await db().$queryRaw<{ name: string }[]>`
    SELECT name FROM unnest(${candidates}::text[]) AS typed(name), LATERAL (
      SELECT FROM issue_types WHERE key = typed.name
      UNION ALL SELECT FROM fact_groups
      WHERE provider = ANY(ARRAY(SELECT source FROM providers)) AND type = typed.name LIMIT 1) AS known`;
  return new Set(rows.map(({ name }) => name));
}

export async function parseQuery(text: string): Promise<ParsedQuery> {
  const typed = (text.match(TERM) ?? []).slice(0, MOST_TERMS);
  const phrases = typed
    .map((term) => (threadOf(term) ? [] : wordsOf(term.replace(/^v(?=\d+\.)/, ""))))
    .filter((words) => words.length > 0);
  // A real type is no typo, though no record has its words: `aws_sqs_queue` must not be read as "sns".
  const real = await knownTypes(phrases.map((words) => words.join("_")));
  const { stopWords, corrections } = await checkWords(
    phrases.filter((words) => !real.has(words.join("_"))).flat(),
  );
  const inOrder = (words: string[]): string =>
    words.map((word) => `(${[word, ...(corrections.get(word) ?? [])].join(" | ")})`).join(" <-> ");
  const nameOf = (words: string[]): string =>
    words.map((word) => corrections.get(word)?.[0] ?? word).join("_");
  const names = phrases.map(nameOf);
  const types = corrections.size > 0 ? await knownTypes(names) : real;

  const terms: Term[] = [];
  for (const words of phrases.filter((each) => each.some((word) => !stopWords.has(word)))) {
    const name = nameOf(words);
    const isName = words.length > 1 && text.toLowerCase().includes(words.join("_"));
    terms.push({
      // A type's words are common ones, and the index cannot tell their order: only the whole name is selective.
      text: types.has(name) ? `${asOneWord(name)}:*` : `(${inOrder(words)})`,
      ids: isName ? await recordIdsForTypes([name]) : [],
    });
  }
  for (const thread of typed.flatMap((term) => threadOf(term) ?? [])) {
    terms.push({ text: null, ids: await recordIdsForThread(thread) });
  }
  return {
    terms,
    phrase: inOrder(phrases.flat()),
    asType: names.find((name) => types.has(name)) ?? "",
    corrections: [...corrections].map(([word, [meant = word]]) => ({ typed: word, meant })),
  };
}
