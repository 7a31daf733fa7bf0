import { checkWords } from "./correct-words";
import { threadNumber, wordsOf } from "./words";

const MOST_TERMS = 24;

/** A quoted phrase, an address, a version, or a name such as `ibm_is_subnet`. */
const TERM = /["“][^"”]+["”]|https?:\/\/\S+|\bv?\d+(?:\.\d+)+|[\p{L}\p{N}_]+/gu;

export interface ParsedQuery {
  /** Each is `tsquery` text made only of letters, digits and operators of ours. */
  terms: string[];
  /** All the words in the order typed, as one phrase. */
  phrase: string;
  /** The first term, corrected, as a resource type would be spelt. */
  asType: string;
  corrections: { typed: string; meant: string }[];
}

function phrasesOf(text: string): string[][] {
  return (text.match(TERM) ?? [])
    .map((term) => wordsOf(threadNumber(term) ?? term.replace(/^v(?=\d+\.)/, "")))
    .filter((words) => words.length > 0)
    .slice(0, MOST_TERMS);
}

export async function parseQuery(text: string): Promise<ParsedQuery> {
  const phrases = phrasesOf(text);
  const { stopWords, corrections } = await checkWords(phrases.flat());
  const inOrder = (words: string[]): string =>
    words.map((word) => `(${[word, ...(corrections.get(word) ?? [])].join(" | ")})`).join(" <-> ");
  return {
    terms: phrases
      .filter((words) => words.some((word) => !stopWords.has(word)))
      .map((words) => `(${inOrder(words)})`),
    phrase: inOrder(phrases.flat()),
    asType: (phrases[0] ?? []).map((word) => corrections.get(word)?.[0] ?? word).join("_"),
    corrections: [...corrections].map(([typed, [meant = typed]]) => ({ typed, meant })),
  };
}
