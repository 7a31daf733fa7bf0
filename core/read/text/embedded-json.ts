import { attribute } from "../attribute";
import { diagnosticOf } from "../diagnostic";
import { withLazyAttributes } from "../lazy";
import { readJsonDocument } from "../json/document";
import { parseFragment } from "../json/fragment";
import { parseDocument } from "../json/parse";
import { stateAttributes } from "../json/state";
import { readJsonDiagnostic } from "../json/stream";
import { isObject, listOf, member, textOf } from "../json/values";
import { COLLECTION } from "../observations";
import { ELISION } from "./landmarks";
import type { Lines } from "./lines";
import { looksLikeError } from "./prose";
import type { Scan } from "./scan";

const START = /^(?:[[{\s]*"(?:[^"\\]|\\.)*" *:|[[{]+$|\[{20})/;
const INSIDE = /^(?:["{}[\]]|-?\d[\d.]*,?$|(?:true|false|null),?$)/;

function endOfJson(lines: Lines, from: number): number {
  let at = from + 1;
  for (; at < lines.count; at += 1) {
    const head = lines.head(lines.blank(at) ? at + 1 : at);
    if (head.startsWith('{"@level"') || (!INSIDE.test(head) && !ELISION.test(head))) break;
    // A closing brace at the margin ends a document, unless the paste has lost its indentation.
    if (head === "}" && lines.indent(at) === lines.indent(from) && lines.indent(at - 1) > lines.indent(at)) {
      if (lines.head(from) === "{") return at + 1;
    }
  }
  return at;
}

/** A plan's values come before the marks that say which are secret, so a cut entry keeps none. */
function dropUnmarkedValues(cut: Set<unknown>): void {
  for (const change of cut) {
    if (!isObject(change) || !("actions" in change) || "replace_paths" in change) continue;
    delete change.before;
    delete change.after;
  }
}

function readUnknownJson(scan: Scan, values: unknown[], text: string, at: number, end: number): void {
  const { into } = scan;
  const location = scan.locate(at, end);
  const isIndented = scan.lines.indent(at) >= 4;
  const objects = values.flatMap((value) => (Array.isArray(value) ? value : [value])).filter(isObject);
  if (objects.length === 0) return;
  const state = { address: null, type: null, partial: true, location };
  into.found.states.push(
    withLazyAttributes(state, () =>
      objects.flatMap((object) => {
        const members = stateAttributes(null, object);
        // Objects side by side are elements of a list whose name is cut off.
        return objects.length > 1
          ? attribute(null, "object", "same", COLLECTION, COLLECTION, 0, members)
          : members;
      }),
    ),
  );
  const start = text.slice(0, 5000);
  // A whole document of another kind is not state. A piece that keeps its depth, or has such keys, may be.
  if (isIndented || /"[a-z]+_[a-z_]+" *:/.test(start)) into.saw("state");
  // It may as well be the body of an API's answer.
  if (!/"(?:errors?|message|code|status_?code)" *:/i.test(start) || !looksLikeError(start)) return;
  into.addDiagnostic(diagnosticOf("text", text, "", location));
  into.saw("diagnostics");
}

/** Reads one line that is a whole JSON document, such as a message of the `-json` stream. */
function readJsonLine(scan: Scan, at: number): boolean {
  const document = parseDocument(scan.lines.trimmed(at));
  if (!isObject(document)) return false;
  if (document["@level"] === undefined) return readJsonDocument(document, scan.into, scan.locate(at));
  if (document.type !== undefined) scan.stream.read(document, scan.locate(at));
  else if (document["@level"] === "error") {
    scan.into.addDiagnostic(diagnosticOf("error", textOf(document["@message"]) ?? "", "", scan.locate(at)));
    scan.into.saw("diagnostics");
  }
  return true;
}

/** Reads JSON that stands among other text, whole or in pieces. */
export function readEmbeddedJson(scan: Scan, at: number, head: string): number {
  const { lines, into } = scan;
  if (!START.test(head)) return at;
  if (head.length <= 2 && !/^(?:[[{]|"[^"]*" *:|\.\.\.)/.test(lines.head(lines.skipBlank(at + 1)))) return at;
  if (head.startsWith('{"') && readJsonLine(scan, at)) return at + 1;
  if (head.startsWith('{"@level"')) {
    into.warn("cut-off");
    return at + 1;
  }

  const end = endOfJson(lines, at);
  const text = Array.from({ length: end - at }, (_, offset) => lines.trimmed(at + offset)).join("\n");
  const location = scan.locate(at, end);
  const whole = parseDocument(text);
  const diagnostics = listOf(member(whole, "diagnostics"));
  for (const diagnostic of diagnostics) readJsonDiagnostic(diagnostic, into, location);
  if (diagnostics.length > 0 || readJsonDocument(whole, into, location)) return end;

  const { values, cut } = parseFragment(text);
  dropUnmarkedValues(cut);
  const unknown = values.filter((value) => !readJsonDocument(value, into, location, cut));
  if (unknown.length === values.length) readUnknownJson(scan, unknown, text, at, end);
  return end;
}
