const DATE_TIME = String.raw`\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d| UTC)?`;
const LEVEL = "(?:STDOUT|STDERR|INFO|WARN|ERROR|DEBUG|TRACE)";
const BINARY = String.raw`(?:[\w./-]{0,200}/)?(?:terraform|tofu)[\w.-]{0,20}`;
/** The bar beside a diagnostic, its corners, and what wrong code pages make of them. */
const BOX = String.raw`[│╷╵┃|]|â[\u0080-\u00bf”•‚·]{0,2}|Γ[öò][é╖╡]|Ô[öò][éÀÁ]|б[■∙][┌╥╣]|\ufffd{1,3}|\?{1,3}|\\u25(?:02|77|75)`;

/** Each takes one space after it and no more, so that indentation survives. */
const PREFIXES = [
  // Terratest. GitHub can write "Error: " over the start of the test's name.
  String.raw`(?:Error: )?(?:\S{1,200} )?${DATE_TIME} \w+\.go:\d+:`,
  // `gh run view --log` names the job and the step.
  String.raw`[^\t\n]{1,200}\t[^\t\n]{1,200}\t${DATE_TIME}`,
  // GitHub Actions, Azure Pipelines, Schematics, Jenkins and debug logs. GitLab adds its stream.
  String.raw`\[?${DATE_TIME}\]?:?(?: [\da-f]{2}[OE]\+?)?`,
  String.raw`\[?\d\d:\d\d:\d\d(?:\.\d{1,9})?(?: [AP]M)?\]?`,
  String.raw`[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d GMT`,
  // Schematics.
  String.raw`Terraform [A-Za-z]{3,10} \|`,
  // Terragrunt: its pretty format, its key-value format, and before those a bare module path.
  String.raw`${LEVEL} {1,3}(?:\[(?<unit>[^\]\n]{1,300})\] )?${BINARY}:`,
  String.raw`(?:STDOUT|STDERR)(?: \[(?<bareUnit>[^\]\n]{1,300})\])?`,
  String.raw`\[(?!${LEVEL}|WARNING|Pipeline|terragrunt|\.\.\.\]|[\d.]{1,20}\]|x\]|(?:[Ee]rror|snip|[Rr]edacted|REDACTED)\])(?<path>[a-z\d_.-]{2,100}|[\w.-]{0,100}/[\w./-]{1,300})\](?: ${BINARY}:)?`,
  // A provider's own output in a debug log, as around a panic.
  String.raw`\[(?:DEBUG|WARN|INFO)\] {1,2}(?:plugin|provider)(?:\.|: )(?<plugin>terraform-provider-[\w.-]{1,100}):`,
  // Docker Compose.
  String.raw`[\w.-]{1,60}[-_]\d{1,3} {1,20}\|`,
  String.raw`(?:Error: )?(?<box>${BOX})`,
];
/** These need no space after them. */
const TIGHT_PREFIXES = [
  String.raw`time=\S{1,40} level=\w{1,6} (?:prefix=\[?(?<keyedUnit>[^\s\]]{1,300})\]? )?(?:(?:tf-path|binary)=\S{1,200} )?msg=`,
  String.raw`##\[(?:error|warning|debug|group|section|command)\]|::(?:error|warning|debug|group)::`,
  String.raw`section_(?:start|end):\d+:[\w.-]{1,100}(?:\[[\w=,]{1,50}\])?\r?`,
  String.raw`> ?`,
  String.raw`(?<tightBox>│)`,
  String.raw`(?:</?(?:pre|code|details|p|br|b|samp)(?: [^<>\n]{0,200})?>)+`,
];
const PREFIX = new RegExp(
  String.raw`[ \t]{0,3}(?:(?:${PREFIXES.join("|")})(?: |(?=[\t\r\n]|$))|${TIGHT_PREFIXES.join("|")})|[ \t]{4,60}(?<deepBox>[│╷╵]) ?`,
  "y",
);
const MAX_PREFIXES = 8;

export interface Prefix {
  /** Where the line's own text starts. */
  end: number;
  /** The line stood in the box of a diagnostic. */
  boxed: boolean;
  /** Terragrunt's unit. */
  unit?: string;
  /** The file name of the provider that printed the line. */
  plugin?: string;
}

/** What logs, quotes and boxes have put before the line that starts at `start`, if anything. */
export function findPrefix(text: string, start: number): Prefix | null {
  let prefix: Prefix | null = null;
  PREFIX.lastIndex = start;
  for (let count = 0; count < MAX_PREFIXES && !prefix?.boxed; count += 1) {
    const groups = PREFIX.exec(text)?.groups;
    if (!groups) break;
    prefix ??= { end: start, boxed: false };
    prefix.end = PREFIX.lastIndex;
    prefix.boxed = (groups.box ?? groups.tightBox ?? groups.deepBox) !== undefined;
    prefix.unit ??= groups.unit ?? groups.bareUnit ?? groups.keyedUnit ?? groups.path;
    prefix.plugin ??= groups.plugin;
  }
  return prefix;
}
