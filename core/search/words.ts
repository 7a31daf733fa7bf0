/** Records and queries are split alike. Postgres's own parser would keep a path or host name whole. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Numbers, hashes and short words are taken as typed: their neighbours are other things. */
export function isCorrectable(word: string): boolean {
  return /^[a-z]{3,40}$/.test(word);
}

/** `ibm_is_subnet` as one word. With a digit in it, Postgres neither splits nor stems it. */
export function asOneWord(name: string): string {
  return wordsOf(name).join("0");
}
