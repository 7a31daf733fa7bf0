import { withoutUnknownPrefix } from "./unknown-prefix";

/** Colours, cursor moves and terminal links. */
const ESCAPE_SEQUENCE = /\x1b(?:\[[\d;?]{0,40}[A-Za-z]|\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)|\([AB])/g;
/** Colours whose escape character a log viewer or a clipboard has dropped or spelled out. */
const SPELLED_COLOUR =
  /(?:\\u001[bB]|\\x1[bB]|\\033|\\e|\^\[|#033|ESC|[←␛\ufffd?])?\[\d{1,2}(?:;\d{1,3}){0,5}m/g;
const SELF_LINK = /\[([^\][\s]{1,500})\]\((?:https?:\/\/|mailto:)?\1\/?\)/g;
const MARKDOWN_ESCAPE = /(?<!\\)\\([-_~#*+>[\]])/g;
const ENTITY = /&(gt|lt|quot|amp|nbsp|#34|#39|#43);/g;
const ENTITIES: Record<string, string> = { gt: ">", lt: "<", quot: '"', amp: "&", nbsp: " " };

function entityText(_: string, name: string): string {
  return ENTITIES[name] ?? String.fromCharCode(Number(name.slice(1)));
}

/** Each repair, with the sign that calls for it. A value may hold entities or quotes of its own. */
const REPAIRS: [sign: RegExp, repair: (text: string) => string][] = [
  [/\[0m/, (text) => text.replace(SPELLED_COLOUR, "")],
  [/ [-=]&gt; |(?:resource|=) &quot;/, (text) => text.replace(ENTITY, entityText)],
  [/\u00a0/, (text) => text.replace(/Â?\u00a0/g, " ")],
  [/[\ufeff\u200b]/, (text) => text.replace(/[\ufeff\u200b]/g, "")],
  [/\n\t/, (text) => text.replace(/^\t{1,50}/gm, (tabs) => "    ".repeat(tabs.length))],
  [/(?:=|resource|>) “/, (text) => text.replace(/[“”]/g, '"')],
  [/\]\(/, (text) => text.replace(SELF_LINK, "$1")],
  [/[a-z]\\_[a-z]/, (text) => text.replace(MARKDOWN_ESCAPE, "$1")],
];
/** Such damage runs through a whole text, so the two ends of a long one show it. */
const SAMPLE_LENGTH = 100_000;

/** Undoes what terminals, browsers and Markdown do to a text, and keeps its lines. Clean text is not copied. */
export function clean(original: string): string {
  let text = original.includes("\x1b") ? original.replace(ESCAPE_SEQUENCE, "") : original;
  const isLong = text.length > SAMPLE_LENGTH * 2;
  const sample = isLong ? text.slice(0, SAMPLE_LENGTH) + text.slice(-SAMPLE_LENGTH) : text;
  for (const [sign, repair] of REPAIRS) if (sign.test(sample)) text = repair(text);
  return withoutUnknownPrefix(text);
}
