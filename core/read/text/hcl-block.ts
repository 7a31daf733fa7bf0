import { blockArguments } from "../hcl/arguments";
import { withLazyAttributes } from "../lazy";
import { MAX_DEPTH, tooDeep } from "../limits";
import { ELISION, FENCE, isLandmark } from "./landmarks";
import type { Lines } from "./lines";
import type { Scan } from "./scan";

const BLOCK =
  /^(?:(resource|data) +"?([\w-]+)"? +"?([^\s"{]+)"?|(provider|variable|output|module|check) +"?([\w./-]+)"?|ephemeral +\S+ +\S+|(terraform|required_providers|locals|moved|import|removed)) *\{/;
const STRINGS_AND_COMMENTS = /"(?:[^"\\]|\\.)*"|(?:#|\/\/).*|\/\*.*?(?:\*\/|$)/g;
/** The grammar recovers from errors slowly, and no signature needs more of one block. */
const MAX_PARSED_LENGTH = 100_000;
const CLOSERS: Record<string, string> = { "{": "}", "[": "]", "(": ")" };

interface Extent {
  /** One for each line, with dots blanked and missing brackets added, so that the grammar can read it. */
  source: string[];
  next: number;
  whole: boolean;
}

/** Follows brackets from line `from` until they balance, or up to line `limit` if one is given. */
function extentOf(lines: Lines, from: number, limit?: number): Extent {
  const source: string[] = [];
  const open: string[] = [];
  let whole = true;
  let heredoc: string | undefined;
  let at = from;
  for (; at < (limit ?? lines.count) && (at === from || open.length > 0 || limit !== undefined); at += 1) {
    const head = lines.head(at);
    const isOuter = at > from && lines.indent(at) <= lines.indent(from);
    if (FENCE.test(head) || (isOuter && !heredoc && isLandmark(head) && !head.startsWith("#"))) break;
    const text = lines.text.slice(lines.start(at), lines.end(at));
    if (heredoc) {
      if (head === heredoc) heredoc = undefined;
    } else if (ELISION.test(head) && !/[={]/.test(head.slice(1))) {
      whole = false;
      source.push("");
      continue;
    } else {
      const code = head.replace(STRINGS_AND_COMMENTS, "");
      heredoc = /<<-?(\w+)$/.exec(code)?.[1];
      for (const char of code.match(/[[\](){}]/g) ?? []) {
        const closer = CLOSERS[char];
        if (!closer) open.pop();
        else if (open.push(closer) > MAX_DEPTH) throw tooDeep();
      }
    }
    source.push(text);
  }
  source.push(heredoc ?? "", ...open.toReversed());
  return { source, next: at, whole: whole && open.length === 0 };
}

function addConfiguration(
  scan: Scan,
  at: number,
  extent: Extent,
  address: string | null,
  type: string | null,
): void {
  const { lines, into } = scan;
  const text = `${extent.source.join("\n")}\n`;
  const partial = !extent.whole || type === null || text.length > MAX_PARSED_LENGTH;
  const values = { address, type, partial, location: scan.locate(at, extent.next) };
  const block = (type === null ? `loose {\n${text}}\n` : text).slice(0, MAX_PARSED_LENGTH);
  const offset = type === null ? at - 1 : at;
  into.found.configurations.push(
    withLazyAttributes(values, () => blockArguments(block, (index) => lines.number(offset + index))),
  );
}

/** Arguments whose resource is not shown. Alone they do not prove that the paste is Terraform's. */
export function readLooseArguments(scan: Scan, at: number, end: number): number {
  const extent = extentOf(scan.lines, at, end);
  addConfiguration(scan, at, extent, null, null);
  if (extent.source.some((line) => /^\s*[a-z]+_\w+ *[={]/.test(line.slice(0, 200))))
    scan.into.saw("configuration");
  return extent.next;
}

/** Reads a top-level block of configuration or of a lock file. The grammar runs only when matching asks. */
export function readHclBlock(scan: Scan, at: number, head: string): number {
  const [found, mode, type, name, labelled, label, unlabelled] = BLOCK.exec(head) ?? [];
  if (found === undefined) return at;
  const { into } = scan;
  const extent = extentOf(scan.lines, at);
  const isLock = labelled === "provider" && label?.includes("/") === true;
  into.saw(isLock ? "lock-file" : "configuration");

  if (type) addConfiguration(scan, at, extent, `${mode === "data" ? "data." : ""}${type}.${name}`, type);
  for (const line of isLock || unlabelled === "terraform" || unlabelled === "required_providers"
    ? extent.source
    : []) {
    const [, key, value = ""] = /\b(version|source) *= *"([^"]*)"/.exec(line.slice(0, 500)) ?? [];
    if (isLock && key === "version") into.sightings.sawProvider(label ?? "", value);
    // A version beside it is a constraint, which does not say what is installed.
    if (!isLock && key === "source" && /^(?:[\w.-]+\/)?[\w-]+\/[\w-]+$/.test(value))
      into.sightings.sawProvider(value);
  }
  return extent.next;
}
