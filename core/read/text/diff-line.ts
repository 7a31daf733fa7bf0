import type { Action } from "../attribute";
import {
  BULLET,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  CLOSE_PAREN,
  COMMA,
  DOT,
  ELLIPSIS,
  EN_DASH,
  EQUALS,
  EXCLAMATION,
  GREATER_THAN,
  HASH,
  LAST_ASCII,
  LOWER_J,
  MINUS,
  NINE,
  OPEN_BRACE,
  OPEN_PAREN,
  PLUS,
  QUOTE,
  RIGHT_ARROW,
  SLASH,
  SPACE,
  STAR,
  TILDE,
  ZERO,
} from "../char-codes";
import { UNKNOWN, type Value } from "../observations";
import { ELISION } from "./landmarks";
import { ValueScanner } from "./value-scanner";

export type LineKind = "member" | "block" | "element" | "close" | "comment" | "elision" | "other";

const IS_NAME = Uint8Array.from({ length: LAST_ASCII + 1 }, (_, code) =>
  Number(/[\w./*-]/.test(String.fromCharCode(code))),
);
const EARLY_MARK = "# forces replacement ->";
const AFTER_STUMP = / (?:-> (?:null|\(known after apply\))(?: # forces replacement)?|# forces replacement)$/;
const TYPE_NOTE = /\/\*[^*]{0,200}\*\//y;

/** One line of a plan's body, taken apart. The same instance is filled again for each line. */
export class DiffLine extends ValueScanner {
  kind: LineKind = "other";
  /** What the marker says; null if there is none, or a bullet has taken its place. */
  mark: Action | null = null;
  bulleted = false;
  /** Of the text after the marker. Bots move markers to the margin and leave this as it was. */
  column = 0;
  name: string | null = null;
  /** The text after the marker starts with a quote, as a map's key does. */
  isQuoted = false;
  /** The key of a block in a map of blocks. */
  label: string | null = null;
  /** The values on either side of the arrow. `right` is undefined if there is no arrow. */
  left: Value = null;
  right: Value | undefined;
  /** The bracket that a closing line starts with. */
  closes = 0;
  forces = false;
  /** The line says `# whitespace changes`. */
  reformatted = false;
  private valueEnd = 0;

  read(text: string, start: number, first: number, end: number): LineKind {
    this.text = text;
    this.at = first;
    this.end = end;
    this.mark = this.name = this.label = this.opens = this.left = null;
    this.right = this.inlineAfter = undefined;
    this.bulleted = this.forces = this.reformatted = this.inString = false;
    this.complete = true;
    this.marker();
    this.column = this.at - start;
    this.isQuoted = this.peek() === QUOTE;
    return (this.kind = this.content());
  }

  /** Reads only what may follow a value, as after the `EOT` of a heredoc. */
  readTail(text: string, from: number, end: number): void {
    this.text = text;
    this.at = from;
    this.end = end;
    this.opens = null;
    this.right = this.inlineAfter = undefined;
    this.forces = false;
    this.tail();
  }

  /** The text after the marker. */
  get rest(): string {
    return this.text.slice(this.at, Math.min(this.end, this.at + 2000));
  }

  private marker(): void {
    for (let count = 0; count < 2; count += 1) {
      const code = this.peek();
      const next = this.peek(1);
      if (code === PLUS) this.mark = "add";
      else if (code === TILDE || code === EXCLAMATION) this.mark = "change";
      else if (
        (code === MINUS || code === EN_DASH) &&
        next !== GREATER_THAN &&
        next !== MINUS &&
        (next < ZERO || next > NINE)
      )
        this.mark = "remove";
      else if ((code === STAR || code === BULLET) && next === SPACE) this.bulleted = true;
      else return;
      this.at += 1;
      this.skipSpace();
    }
  }

  private content(): LineKind {
    const code = this.peek();
    if (code === CLOSE_BRACE || code === CLOSE_BRACKET || code === CLOSE_PAREN) {
      this.closes = code;
      this.at += 1;
      if (code !== CLOSE_PAREN && this.peek() === CLOSE_PAREN) this.at += 1;
      this.tail();
      return "close";
    }
    if (code === HASH && this.peek(2) === OPEN_PAREN) return "comment";
    if (code === QUOTE) return this.startingWithString();

    const { text, end, at: from } = this;
    let at = from;
    for (
      let next;
      at < end && ((next = text.charCodeAt(at)) > LAST_ASCII ? next !== ELLIPSIS : IS_NAME[next]);
    )
      at += 1;
    if (at > from && code !== DOT) {
      this.at = at;
      this.skipSpace();
      const kind = this.afterName(text.slice(from, at));
      if (kind) return kind;
      this.at = from;
    }
    if (code !== OPEN_BRACE || at < end - 1) {
      if (end - from > 1 && code !== LOWER_J && ELISION.test(this.rest)) return "elision";
      if (code === DOT && from === end - 1) return "elision";
      if (code === HASH || (code === SLASH && this.peek(1) === SLASH) || /^\(\d+ unchanged/.test(this.rest))
        return "comment";
    }
    this.values();
    return this.complete ? "element" : "other";
  }

  private startingWithString(): LineKind {
    const from = this.at;
    const name = this.quoted();
    this.skipSpace();
    if (name !== null && this.peek() === EQUALS && this.peek(1) !== GREATER_THAN)
      return this.afterName(name) ?? "other";
    this.at = from;
    this.values();
    return this.complete || this.inString || this.text.charCodeAt(this.valueEnd) === COMMA
      ? "element"
      : "other";
  }

  private afterName(name: string): LineKind | null {
    const code = this.peek();
    if (code === EQUALS && this.peek(1) !== EQUALS && this.peek(1) !== GREATER_THAN) {
      this.name = name;
      this.at += 1;
      this.skipSpace();
      this.values();
      return "member";
    }
    if (code === QUOTE) {
      this.label = this.quoted();
      this.skipSpace();
      this.complete = true;
      this.inString = false;
    }
    if (this.peek() !== OPEN_BRACE && !(code === OPEN_PAREN && this.text.charCodeAt(this.at - 1) === SPACE))
      return null;
    this.values();
    if (code === OPEN_PAREN && this.left !== UNKNOWN) {
      this.complete = true;
      return null;
    }
    this.name = name;
    return "block";
  }

  private values(): void {
    const from = this.at;
    this.left = this.value();
    this.valueEnd = this.at;
    // A string that was shortened may have lost its closing quote and kept what follows.
    const rest = this.inString ? this.text.slice(from, this.end).search(AFTER_STUMP) : -1;
    if (rest >= 0) this.at = from + rest;
    this.right = this.inlineAfter;
    if (this.at < this.end) this.tail();
  }

  private tail(): void {
    this.skipSpace();
    if (this.peek() === SLASH && this.match(TYPE_NOTE)) this.skipSpace();
    // Some versions mark the old side as well as the new.
    if (this.peek() === HASH && this.text.startsWith(EARLY_MARK, this.at)) {
      this.forces = true;
      this.at += EARLY_MARK.length - "->".length;
    }
    // A sensitive or unknown value that is also removed has two arrows.
    for (let count = 0; count < 2 && !this.opens && this.arrow(); count += 1) {
      this.skipSpace();
      this.right = this.value();
      this.skipSpace();
    }
    if (this.peek() === COMMA) this.at += 1;
    this.skipSpace();
    if (this.at >= this.end) return;
    const comment = this.rest;
    this.forces ||= /forces? +replacement|^# force/.test(comment);
    this.reformatted = comment.startsWith("# whitespace");
    if (!/^# (?:forces replacement|whitespace changes(?: force replacement)?),?$/.test(comment))
      this.complete = false;
  }

  private arrow(): boolean {
    const code = this.peek();
    const length =
      (code === MINUS || code === EQUALS) && this.peek(1) === GREATER_THAN ? 2 : code === RIGHT_ARROW ? 1 : 0;
    this.at += length;
    return length > 0;
  }
}
