import { isLandmark } from "./landmarks";
import type { Lines } from "./lines";

export interface Heredoc {
  before: string;
  after: string;
  /** The line with the closing word; if that is missing, the line that the heredoc runs into. */
  end: number;
  closed: boolean;
}

/** Terraform indents the text by four, with a marker in the two columns before it. */
const MARGIN = 4;
const MOVED_MARKER = /^[-+!] {3,}/;

function closes(head: string, tag: string): boolean {
  return head.startsWith(tag) && /^(?:$|,| +->| +#)/.test(head.slice(tag.length, tag.length + 20));
}

function columnOf(lines: Lines, index: number): number {
  const indent = lines.indent(index);
  return indent > 1 ? indent : indent + (MOVED_MARKER.exec(lines.head(index))?.[0].length ?? 0);
}

/** With its trailing space, which may be all that changed. `crlf`: the paste's own lines end so. */
function rawLine(lines: Lines, index: number, crlf: boolean): string {
  const { text } = lines;
  const newline = text.indexOf("\n", Math.max(lines.start(index), lines.end(index) - 1));
  const line = text.slice(lines.start(index), newline < 0 ? text.length : newline);
  return crlf && line.endsWith("\r") ? line.slice(0, -1) : line;
}

/**
 * Rebuilds both sides of a heredoc whose first line of text is `from` and whose key stands in
 * `column`. Its text can hold anything, the closing word included: only indentation tells.
 */
export function readHeredoc(
  lines: Lines,
  from: number,
  column: number,
  tag: string,
  isDiff: boolean,
): Heredoc {
  const indented = columnOf(lines, lines.skipBlank(from)) > column + 1;
  const crlf = rawLine(lines, from - 1, false).endsWith("\r");
  const before: string[] = [];
  const after: string[] = [];
  let end = from;
  for (; end < lines.count; end += 1) {
    const isOutside = !lines.blank(end) && (!indented || columnOf(lines, end) <= column + 1);
    if (isOutside) {
      const head = lines.head(end);
      if (closes(head, tag)) return { before: before.join("\n"), after: after.join("\n"), end, closed: true };
      if (isLandmark(head) || (indented && lines.indent(end) > 0)) break;
    }
    const raw = lines.blank(end) ? "" : rawLine(lines, end, crlf);
    const indent = lines.indent(end);
    const margin = indented ? column + MARGIN : Math.min(indent, column);
    const marker =
      isDiff && (!indented || indent < margin)
        ? /^([-+])(?: |\r?$)/.exec(raw.slice(indent, indent + 2))?.[1]
        : undefined;
    const content = raw.slice(marker && !indented ? indent + 2 : marker ? margin : Math.min(indent, margin));
    if (marker !== "+") before.push(content);
    if (marker !== "-") after.push(content);
  }
  return { before: "", after: "", end, closed: false };
}
