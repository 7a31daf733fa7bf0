import type { DiffLine } from "./diff-line";
import { isLandmark } from "./landmarks";
import type { Lines } from "./lines";

const MAX_JOINED = 200;
const MAX_LENGTH = 50_000;
const STANDS_ALONE =
  /^(?:(?:[-+~!*]|!~) +(?:[\w"./-]+ +(?:=|\{)|["{[])|(?:"[^"]*"|[\w./-]+) += |[\w-]+ \{$|[}\])](?:,|$| ->| #)|# \(\d+ unch|\.\.\.)/;

function continues(lines: Lines, index: number): boolean {
  if (lines.blank(index)) return false;
  const head = lines.head(index);
  return !STANDS_ALONE.test(head) && !isLandmark(head);
}

/**
 * Reads the line at `index`, together with the lines that a terminal or a mail program wrapped it
 * onto. Gives the index after them. Lines are joined only if the result reads as a whole.
 */
export function readUnwrapped(line: DiffLine, lines: Lines, index: number): number {
  const { text } = lines;
  const start = lines.start(index);
  const first = lines.first(index);
  const kind = line.read(text, start, first, lines.end(index));
  const next = index + 1;
  if (kind === "elision" || kind === "comment" || (line.complete && lines.indent(next) >= 4)) return next;
  if (line.opens === "heredoc" || (kind === "other" && line.mark === null) || !continues(lines, next))
    return next;

  let joined = text.slice(start, lines.end(index));
  let best = line.complete ? joined : "";
  let end = next;
  let inString = line.inString;
  for (
    let at = next;
    at - index < MAX_JOINED && joined.length < MAX_LENGTH && continues(lines, at);
    at += 1
  ) {
    const piece = lines.trimmed(at);
    // Most of a long string needs no second look.
    if (inString && !piece.includes('"')) {
      joined += piece;
      continue;
    }
    const reads = (glue: string): boolean => {
      const candidate = joined + glue + piece;
      return line.read(candidate, 0, first - start, candidate.length) !== "other" && line.complete;
    };
    const glue = (inString ? [""] : [" ", ""]).find(reads);
    if (glue === undefined && best && !line.inString && at > end + 1) break;
    joined += (glue ?? (inString || /(?:^| )-$/.test(joined.slice(-2)) ? "" : " ")) + piece;
    inString = line.inString;
    if (glue !== undefined) [best, end] = [joined, at + 1];
    else if (!inString && at > end + 3) break;
  }
  if (end > next) line.read(best, 0, first - start, best.length);
  else line.read(text, start, first, lines.end(index));
  return end;
}
