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

/**
 * Undoes what terminals, browsers and Markdown do to the whole of a text, and keeps its lines.
 * Each step is guarded by a search, so that clean text is not copied.
 */
export function clean(original: string): string {
  let text = original;
  if (text.includes("\x1b")) text = text.replace(ESCAPE_SEQUENCE, "");
  else if (text.includes("[0m")) text = text.replace(SPELLED_COLOUR, "");
  if (text.includes("&gt;") || text.includes("&quot;")) {
    // A value may hold entities of its own. Only Terraform's arrows and labels prove the damage.
    if (/ -&gt; | =&gt; |resource &quot;|= &quot;/.test(text)) text = text.replace(ENTITY, entityText);
  }
  if (text.includes("\u00a0")) text = text.replace(/Â?\u00a0/g, " ");
  if (text.includes("\n\t")) text = text.replace(/^\t{1,50}/gm, (tabs) => "    ".repeat(tabs.length));
  if (text.includes("\ufeff")) text = text.replaceAll("\ufeff", "");
  if (text.includes("\u200b")) text = text.replaceAll("\u200b", "");
  if (text.includes("“") && /(?:=|resource|>) +“/.test(text)) text = text.replace(/[“”]/g, '"');
  if (text.includes("](")) text = text.replace(SELF_LINK, "$1");
  if (text.includes("\\_") && /[a-z]\\_[a-z]/.test(text)) text = text.replace(MARKDOWN_ESCAPE, "$1");
  return withoutUnknownPrefix(text);
}
