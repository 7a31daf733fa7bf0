import { matchesWhole } from "../catalog/wildcard";
import { lastName } from "../schema/names";
import { FIRST_PLACEHOLDER_NUMBER } from "../text/placeholder";
import { keepPattern } from "./kept";
import { distance, likenessOf, specimens, splitAtDifference, type Pair } from "./likeness";
import { WORD, type Kept, type Placeholders } from "./placeholders";
import { isSafeWording } from "./safe-words";
import type { Vocabulary } from "./vocabulary";

const MAX_WORDS = 16;
const MAX_SHAPED_LENGTH = 1200;
const JSON_TOKEN = /("(?:[^"\\]|\\.)*")(\s*:)?|\d+/g;

function isJson(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

/** The replacements for a paste's values and keys. Equal values stay equal, and alike ones alike. */
export class Values {
  /** Every text that was a value. */
  readonly seen = new Set<string>();
  private readonly settled = new Map<string, string>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly placeholders: Placeholders,
  ) {}

  /** `name`: that of the attribute that holds it. */
  value(text: string, name: string): string {
    if (/^(?:true|false|)$/i.test(text)) return text;
    const kept = this.keptOf(text, name);
    if (text.length <= MAX_SHAPED_LENGTH && kept.every(Boolean)) return text;
    this.seen.add(text);
    const settled = this.settled.get(text);
    if (settled !== undefined) return settled;
    if (text.length > MAX_SHAPED_LENGTH) return this.placeholders.whole(text);
    if (isJson(text)) return this.json(text, name);
    return kept.includes(1) ? this.placeholders.wordByWord(text, kept) : this.briefly(text);
  }

  /** `mayBeUnlisted`: no schema is at hand that would have the name, were it an argument's. */
  key(name: string, mayBeUnlisted = false): string {
    const { vocabulary } = this;
    const isArgument =
      mayBeUnlisted && /^[a-z][a-z\d_]*$/.test(name) && isSafeWording(name, vocabulary.words);
    if (vocabulary.names.has(name) || isArgument) return name;
    if (name.length > MAX_SHAPED_LENGTH) return this.placeholders.whole(name);
    const kept = this.keptOf(name, "");
    for (const pattern of vocabulary.keys) keepPattern(kept, name, pattern);
    return this.placeholders.wordByWord(name, kept);
  }

  /** Settles the replacements of two values, if their usual ones would differ in another way than they do. */
  relate(pair: Pair, name: string, onlyIfAlike = false): void {
    const wanted = likenessOf(pair, this.vocabulary.quirks);
    if ((onlyIfAlike && wanted.length === 0) || pair.includes("")) return;
    const missBy = (each: Pair): number => distance(wanted, likenessOf(each, this.vocabulary.quirks));
    const usual: Pair = [this.value(pair[0], name), this.value(pair[1], name)];
    if (missBy(usual) === 0) return;
    // What stays as it is, or is settled by another pair, cannot move.
    const isFree = pair.map((text, side) => !this.settled.has(text) && usual[side] !== text);
    const possible = this.alternatives(pair).filter((each) =>
      each.every((text, side) => isFree[side] || text === usual[side]),
    );
    const [best = usual] = [usual, ...possible].sort((a, b) => missBy(a) - missBy(b));
    this.settled.set(pair[0], best[0]).set(pair[1], best[1]);
  }

  /** The most faithful first. */
  private alternatives(pair: Pair): Pair[] {
    const { placeholders } = this;
    const each = (texts: Pair, replace: (text: string) => string): Pair => [
      replace(texts[0]),
      replace(texts[1]),
    ];
    const apart = each(pair, (text) => placeholders.whole(text));
    const [start, middles, end] = splitAtDifference(pair);
    return [
      each(middles, (middle) => [start, middle, end].map((piece) => this.briefly(piece)).join("")),
      ...(pair.join("").length > MAX_SHAPED_LENGTH
        ? []
        : [each(pair, (text) => placeholders.wordByWord(text))]),
      apart,
      ...specimens(apart[0].toLowerCase(), FIRST_PLACEHOLDER_NUMBER + this.settled.size),
    ];
  }

  private briefly(text: string): string {
    const isShort = text.length <= MAX_SHAPED_LENGTH && (text.match(WORD)?.length ?? 0) <= MAX_WORDS;
    return isShort ? this.placeholders.wordByWord(text) : this.placeholders.whole(text);
  }

  /** Layout and order stay. */
  private json(text: string, name: string): string {
    let owner = name;
    return text.replace(JSON_TOKEN, (token, quoted?: string, colon?: string) => {
      if (quoted === undefined) return this.value(token, owner);
      const inner = JSON.parse(quoted) as string;
      return colon
        ? JSON.stringify(this.key((owner = inner))) + colon
        : JSON.stringify(this.value(inner, owner));
    });
  }

  private keptOf(text: string, name: string): Kept {
    const kept = new Uint8Array(text.length);
    const ownName = lastName(name);
    for (const asked of this.vocabulary.asked.values)
      if (matchesWhole(asked.name, ownName)) keepPattern(kept, text, asked.value);
    return kept;
  }
}
