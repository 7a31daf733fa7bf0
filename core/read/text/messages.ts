import { ADDRESS } from "../address";
import { diagnosticOf, MAX_DIAGNOSTIC_LENGTH } from "../diagnostic";
import type { Diagnostic } from "../observations";
import { sightFrames } from "./frames";
import { DIAGNOSTIC_HEADING, isLandmark } from "./landmarks";
import type { Lines } from "./lines";
import { soundsFailed } from "./failures";
import type { Scan } from "./scan";
import { sightVersions } from "./versions";

/** An item in the list that 0.11 prints under "errors occurred". */
const LISTED = new RegExp(
  String.raw`^(?:[*•] |(?=\S+: (?:\d+ error|[Ee]rror)))(${ADDRESS})(?: \([\w #]+\))?: `,
);
/** IBM's errors end with a block of YAML that names the provider's release. */
const COMPONENT = /name: \S{0,100}terraform-provider-([a-z\d-]+) version: v?(\S+)/;
const LOGGED = /^\[ERROR\] /;
const WHERE = /^(?:with (?:\S.*,(?: on .*)?|\S+_\S+\.\S+)$|on \S.* line \d+(?:[,:]|$)|on <?\w+>? line)/;
const SNIPPET = /^(?:\d+:(?: |$)|├─|│ |[|+]-{4})/;
/** Without a box nothing marks the end of a message, and Terraform's own are no longer than this. */
const MAX_PARAGRAPHS = 8;
const TERRAFORM_CLOSING = /own issue tracker\.$|^issue tracker\.$|^tracker\.$/;

function startsAnother(lines: Lines, at: number, boxed: boolean): boolean {
  const head = lines.head(at);
  // The quoted line of configuration can lose its number.
  if (/^(?:resource|data) "/.test(head) && WHERE.test(lines.head(at - 1))) return false;
  if (boxed && lines.boxed(at)) {
    // A provider may start a line of its detail with "Error:". A new box comes after two corners.
    if (!DIAGNOSTIC_HEADING.test(head))
      return /^(?:[-+~]|# ).* (?:resource "|be )/.test(head) && isLandmark(head);
    return lines.blank(at - 1);
  }
  return (
    isLandmark(head) ||
    LISTED.test(head) ||
    LOGGED.test(head) ||
    /^(?:[~+-] +\w+ += .*(?:->|\(known)|\[(?:DEBUG|TRACE|INFO|WARN)\] )/.test(head)
  );
}

/** What Terraform prints only when nothing failed. */
const SUCCESS =
  /^(?:Saved the plan to|Note: You didn't use the -out|Do you want to perform|(?:Apply|Destroy) complete!|Success! The configuration is valid)/;

/** Whether the run is seen to succeed, with nothing but warnings in between. */
function succeedsAfter(lines: Lines, from: number): boolean {
  for (let at = from + 1; at < lines.count; at += 1) {
    const head = lines.head(at);
    if (SUCCESS.test(head)) return true;
    if (isLandmark(head) && !/^(?:Warning:|[─-]{20})/.test(head)) break;
  }
  return false;
}

/** Whether an `Error:` under the warning at `from` is its detail, as the message of a failed check may be. */
function isQuoted(lines: Lines, from: number, at: number, boxed: boolean): boolean {
  if (!lines.head(from).startsWith("Warning:") || !lines.head(at).startsWith("Error:")) return false;
  if (WHERE.test(lines.head(lines.skipBlank(at + 1)))) return false;
  if (boxed) {
    // Between two boxes stand corners. Inside one, a blank line has the bar.
    const before = lines.text.slice(Math.max(0, lines.start(at - 1) - 2), lines.start(at - 1));
    return lines.boxed(at) && lines.number(at) - lines.number(at - 1) === 1 && before.includes("│");
  }
  const above = lines.blank(at - 1) ? at - 2 : at - 1;
  const isFirstOfDetail = SNIPPET.test(lines.head(above)) || lines.boxed(above);
  return (
    (isFirstOfDetail && /^Warning: Check block assertion/.test(lines.head(from))) || succeedsAfter(lines, at)
  );
}

function endOfMessage(lines: Lines, from: number): number {
  const boxed = lines.boxed(from) || lines.boxed(from + 1);
  let paragraphs = 1;
  let at = from + 1;
  for (; at < lines.count; at += 1) {
    if (lines.blank(at)) {
      const leavesBox = boxed && !lines.boxed(at) && !lines.boxed(at + 1);
      if (leavesBox || (!boxed && (paragraphs += 1) > MAX_PARAGRAPHS)) break;
    } else if (
      (startsAnother(lines, at, boxed) && !isQuoted(lines, from, at, boxed)) ||
      (boxed && !lines.boxed(at) && lines.blank(at - 1))
    ) {
      break;
    } else if (TERRAFORM_CLOSING.test(lines.head(at))) {
      return at + 1;
    }
  }
  return at;
}

/** Joins a message's lines. The quoted source goes last, so that heading and detail read on. */
function addMessage(scan: Scan, severity: Diagnostic["severity"], from: number, to: number): void {
  const { lines, into } = scan;
  const parts = { text: "", where: "", snippet: "" };
  let part: keyof typeof parts = "text";
  for (let at = from; at < to && parts.text.length < MAX_DIAGNOSTIC_LENGTH; at += 1) {
    const head = lines.head(at);
    if (WHERE.test(head)) part = "where";
    else if (parts.where !== "" && part !== "text" && SNIPPET.test(head)) part = "snippet";
    else if (head === "" || part === "snippet" || !/(?:resource|data|in|,|") ?$/.test(parts.where.slice(-10)))
      part = "text";
    if (parts[part].length < MAX_DIAGNOSTIC_LENGTH)
      parts[part] += ` ${lines.trimmed(at).slice(0, MAX_DIAGNOSTIC_LENGTH)}`;
    sightVersions(head, into);
  }
  const diagnostic = diagnosticOf(severity, parts.text, parts.where, scan.locate(from, to), parts.snippet);
  if (/^(?:Error:)?$/.test(diagnostic.text) && diagnostic.type === null) return;
  const [, provider, version] = COMPONENT.exec(diagnostic.text) ?? [];
  if (provider) into.sightings.sawProvider(provider, version);
  into.addDiagnostic(diagnostic);
  if (severity === "text" && soundsFailed(diagnostic.text)) into.likelyErrors.push(diagnostic);
  sightFrames(into, diagnostic);
  if (severity !== "text" || diagnostic.type !== null || /provider|error/i.test(diagnostic.text))
    into.saw("diagnostics");
}

/** Reads an error or a warning, with or without its box, or what is left of one that lost its heading. */
export function readMessage(scan: Scan, at: number, head: string): number {
  const { lines } = scan;
  const heading = DIAGNOSTIC_HEADING.exec(head);
  const isLogged = LOGGED.test(head);
  const isError = heading !== null || isLogged || LISTED.test(head);
  // A message whose heading is lost still has its box, or says where it arose.
  const isHeadless = lines.boxed(at) || WHERE.test(head) || WHERE.test(lines.head(lines.skipBlank(at + 1)));
  if (!isError && !isHeadless) return at;
  const end = endOfMessage(lines, at);
  addMessage(scan, heading?.[1] === "Warning" ? "warning" : isError ? "error" : "text", at, end);
  return end;
}
