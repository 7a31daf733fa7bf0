import { FIRST_PLACEHOLDER_NUMBER, PLACEHOLDER_STEM } from "../text/placeholder";

/** Signs that passwords use count as letters, so that they go with the word. */
export const LETTER = String.raw`[^\s.,:;/\\_\-@="'\x60()[\]{}<>*|─├]`;
export const WORD = new RegExp(`${LETTER}+`, "g");

/** Which letters of the stem are capitals, as bits. */
const [LOWER, CAPITALISED, UPPER] = [0b0000, 0b0001, 0b1111];
const MIXED_CASES = 13;

/** For each character of a text, 1 if it stays. */
export type Kept = Uint8Array;

function compareNumbers(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : 1);
}

/** One word has one placeholder in a whole paste, in the word's own case. Numbers keep their order. */
export class Placeholders {
  /** Every number that was replaced. */
  readonly numbers = new Set<string>();
  private readonly ranks: Map<string, number>;
  private readonly words = new Map<string, { number: number; mixed: string[] }>();

  /** `numbers`: those that will be asked for, since each one's placeholder depends on the others. */
  constructor(numbers: Iterable<string> = []) {
    this.ranks = new Map([...numbers].sort(compareNumbers).map((digits, rank) => [digits, rank]));
  }

  /** One placeholder for all of the text. */
  whole(text: string): string {
    if (/^\d+$/.test(text)) return this.number(text);
    const lower = text.toLowerCase();
    const known = this.words.get(lower) ?? { number: this.words.size + 1, mixed: [] };
    this.words.set(lower, known);
    const capitals = caseOf(text, known.mixed);
    const stem = [...PLACEHOLDER_STEM].map((letter, at) =>
      capitals & (1 << at) ? letter.toUpperCase() : letter,
    );
    return stem.join("") + String(known.number).padStart(2, "0");
  }

  /** One placeholder for each word that is not kept. What stands between words stays. */
  wordByWord(text: string, kept?: Kept): string {
    let result = "";
    for (let from = 0, to = 0; from < text.length; from = to) {
      while (to < text.length && kept?.[to] === kept?.[from]) to += 1;
      const run = text.slice(from, to);
      result += kept?.[from] ? run : run.replace(WORD, (word) => this.whole(word));
    }
    return result;
  }

  /** 0 and 1 stay: they identify no one, and bugs often turn on them. */
  private number(text: string): string {
    const digits = text.replace(/^0+/, "");
    if (digits === "" || digits === "1") return text;
    this.numbers.add(digits);
    if (!this.ranks.has(digits)) this.ranks.set(digits, this.ranks.size);
    return `${digits === text ? "" : "0"}${FIRST_PLACEHOLDER_NUMBER + (this.ranks.get(digits) ?? 0)}`;
  }
}

/** `mixed`: the word's other spellings so far, which must stay apart. */
function caseOf(word: string, mixed: string[]): number {
  if (word === word.toLowerCase()) return LOWER;
  if (word === word.toUpperCase()) return UPPER;
  if (word.slice(1) === word.slice(1).toLowerCase()) return CAPITALISED;
  if (!mixed.includes(word)) mixed.push(word);
  return CAPITALISED + 1 + (mixed.indexOf(word) % MIXED_CASES);
}
