/** Ways to mark the parts of a text that stay. */
import { matchesWhole } from "../catalog/wildcard";
import type { Kept } from "./placeholders";

/** A shorter phrase inside a longer word is more likely part of a name. */
const TELLING_LENGTH = 7;

/** The pieces between the stars of a pattern that fits the whole text. */
export function keepPattern(kept: Kept, text: string, pattern: string): void {
  if (!matchesWhole(pattern, text)) return;
  const pieces = pattern.split("*");
  let from = 0;
  pieces.forEach((piece, index) => {
    const at = index === pieces.length - 1 ? text.length - piece.length : text.indexOf(piece, from);
    kept.fill(1, at, (from = at + piece.length));
  });
}

function splitsWord(text: string, at: number): boolean {
  return at > 0 && /^(?:\p{Ll}\p{Ll}|\p{Lu}\p{L}|\d\d)/u.test(text.slice(at - 1, at + 1));
}

/** The same length as the text, which a few letters' lower case is not. */
export function lowerCased(text: string): string {
  return text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

/** The pieces between the stars of a phrase, in their order, in any case and as often as they occur. */
export function keepPhrase(kept: Kept, text: string, phrase: string): void {
  const lower = lowerCased(text);
  const pieces = lowerCased(phrase).split("*").filter(Boolean);
  for (let from = 0; pieces.length > 0;) {
    const spans: [number, number][] = [];
    for (const piece of pieces) {
      const isCut = (at: number): boolean =>
        phrase.length < TELLING_LENGTH && (splitsWord(text, at) || splitsWord(text, at + piece.length));
      let at = lower.indexOf(piece, from);
      while (at >= 0 && isCut(at)) at = lower.indexOf(piece, at + 1);
      if (at < 0) return;
      spans.push([at, (from = at + piece.length)]);
    }
    for (const [start, end] of spans) kept.fill(1, start, end);
  }
}
