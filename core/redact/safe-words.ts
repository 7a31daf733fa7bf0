import SAFE from "@/content/safe-words.json";

export const { phrases: LISTED_PHRASES, packages: LISTED_PACKAGES } = SAFE;

function setOf(lines: readonly string[]): Set<string> {
  return new Set(lines.flatMap((line) => line.split(" ")));
}

export const MESSAGE_LABELS = setOf(SAFE.messageLabels);
export const SECRET_LABELS = setOf(SAFE.secretLabels);
export const LISTED_NAMES = setOf([...SAFE.syntax, ...SAFE.documentKeys]);
const LISTED_WORDS = setOf(SAFE.words);
const ALSO_NAMES = setOf(SAFE.alsoNames);

const PART = /[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+(?:'[a-z]+|\d*)|\d+/g;
const ENDINGS: [RegExp, string][] = [
  [/(?:s|'s)$/, ""],
  [/(?:es|ed|ing|ly)$/, ""],
  [/(?:ed|ing)$/, "e"],
  [/ie[sd]$/, "y"],
  [/(.)\1(?:ed|ing)$/, "$1"],
];
/** With shorter stems, `Ares` and `Hades` would pass. */
const SHORTEST_STEM = 4;

function isListed(word: string, words: ReadonlySet<string>): boolean {
  if (words.has(word)) return true;
  const stems = ALSO_NAMES.has(word) ? [] : ENDINGS.map(([ending, stem]) => word.replace(ending, stem));
  return stems.some((stem) => stem.length >= SHORTEST_STEM && words.has(stem));
}

/** Whether it is made of listed words only, such as `retrying`, `EntityAlreadyExists` or `zone_name`. */
export function isSafeWording(text: string, words: ReadonlySet<string>): boolean {
  return text.split(/[-_.]/).every((word) => {
    if (isListed(word.toLowerCase(), words)) return true;
    const parts = word.match(PART) ?? [];
    return (
      parts.length > 1 &&
      parts.join("") === word &&
      parts.every((part) => part.length > 1 && isListed(part.toLowerCase(), words))
    );
  });
}

export function isNobodysName(word: string): boolean {
  return !ALSO_NAMES.has(word);
}

/** The listed words, with those that these texts of the catalog are made of. */
export function wordsWith(texts: readonly string[]): Set<string> {
  const parts = new Set([...new Set(texts)].join(" ").match(PART));
  const derived = [...parts].map((part) => part.toLowerCase());
  return new Set([...LISTED_WORDS, ...derived.filter((word) => /^[a-z]./.test(word) && isNobodysName(word))]);
}
