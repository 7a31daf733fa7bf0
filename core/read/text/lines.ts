const FIELDS = 4;
/** Readers match no more of a line than this, which keeps their regular expressions quick. */
const HEAD_LENGTH = 2000;

/**
 * The lines of one stream of output, as offsets into a text, so that none is copied until a
 * reader wants it. A run of blank lines is one line. Past the last line, all lines are blank.
 */
export class Lines {
  count = 0;
  private table: Int32Array;

  constructor(
    readonly text: string,
    capacity = 16,
  ) {
    this.table = new Int32Array(capacity * FIELDS);
  }

  push(start: number, first: number, end: number, number: number, boxed: boolean): void {
    const at = this.count * FIELDS;
    if (at === this.table.length) {
      const larger = new Int32Array(at * 2);
      larger.set(this.table);
      this.table = larger;
    }
    this.table[at] = start;
    this.table[at + 1] = first;
    this.table[at + 2] = end;
    this.table[at + 3] = number * 2 + (boxed ? 1 : 0);
    this.count += 1;
  }

  /** Offset after any log prefix. */
  start(index: number): number {
    return this.field(index, 0);
  }

  /** Offset after indentation. */
  first(index: number): number {
    return this.field(index, 1);
  }

  /** Offset before trailing space. */
  end(index: number): number {
    return this.field(index, 2);
  }

  /** In the input, from 1. */
  number(index: number): number {
    return this.field(index, 3) >> 1;
  }

  boxed(index: number): boolean {
    return (this.field(index, 3) & 1) === 1;
  }

  indent(index: number): number {
    return this.first(index) - this.start(index);
  }

  blank(index: number): boolean {
    return this.first(index) >= this.end(index);
  }

  /** Without the space around it. */
  trimmed(index: number): string {
    return this.text.slice(this.first(index), this.end(index));
  }

  /** The start of the trimmed line. */
  head(index: number): string {
    const first = this.first(index);
    return this.text.slice(first, Math.min(this.end(index), first + HEAD_LENGTH));
  }

  /** This line, or the next if this is blank. */
  skipBlank(index: number): number {
    let at = index;
    while (at < this.count && this.blank(at)) at += 1;
    return at;
  }

  private field(index: number, offset: number): number {
    return index >= 0 && index < this.count ? (this.table[index * FIELDS + offset] ?? 0) : 0;
  }
}
