import { Lines } from "./lines";

const LONGEST = 1_000_000;
const MAX_PIECES = 20_000;
/** Terraform's output inside a quoted string, as Ansible, test runners and JSON logs print it. */
const ESCAPED = /\\n +(?:[-+~] [\w\\"]+ |# \w)|\\n(?:\\u2502|│) |\\n\\ngoroutine /;
/** A diff whose line ends have become spaces, or a line of one inside a sentence. */
const RUN_ON = /(?:[^\s!+~-] +|\S.*`)(?:[-+~]|-\/\+) +(?:resource "|[\w"]+ += +[^=]*?(?: -> |\(known after))/;
const STRING = String.raw`"(?:[^"\\]|\\.){0,5000}"`;
const STARTS = [
  String.raw`(?<!\{ |\[ )# (?:\(\d+ unchanged|\S+ (?:will|must|has|is tainted) )|# \(\d+ unchanged`,
  String.raw`(?:[-+~]|-\/\+|\+\/-|<=) +(?=[\w"{[(])`,
  String.raw`(?<![-+~] {1,3})(?:[\w-]{1,100}|"[^"]{1,100}") += `,
  String.raw`[}\])]|Plan: \d`,
];
const BREAK = new RegExp(String.raw`\x60+| (?=${STARTS.join("|")})|(${STRING})`, "g");

function piecesOf(line: string, head: string): string[] {
  if (head.includes("\\n") && ESCAPED.test(head) && !head.startsWith('{"')) {
    return line
      .replace(/\\(["\\])|\\n|\\t/g, (escape, char?: string) => char ?? (escape === "\\n" ? "\n" : "\t"))
      .split("\n");
  }
  if (!RUN_ON.test(head.slice(0, 600))) return [];
  return line.replace(BREAK, (_, string?: string) => string ?? "\n").split("\n");
}

/** The lines that have been folded into one, all under its number. Null if it is an ordinary line. */
export function unfold(lines: Lines, at: number): Lines | null {
  const head = lines.head(at);
  if (
    !/\\n| -> |\(known after| resource "/.test(head) ||
    lines.boxed(at) ||
    lines.end(at) - lines.first(at) > LONGEST
  )
    return null;
  const pieces = piecesOf(lines.trimmed(at), head);
  if (pieces.length < 2 || pieces.length > MAX_PIECES) return null;

  const unfolded = new Lines(pieces.join("\n"));
  let start = 0;
  for (const piece of pieces) {
    const margin = /^(?:\\u2502|[│╷╵]) ?/.exec(piece)?.[0].length ?? 0;
    const indent = piece.length - piece.slice(margin).trimStart().length;
    unfolded.push(
      start + margin,
      start + indent,
      start + piece.trimEnd().length,
      lines.number(at),
      margin > 0,
    );
    start += piece.length + 1;
  }
  return unfolded;
}
