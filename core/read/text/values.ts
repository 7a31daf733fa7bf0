import { ADDRESS, parseAddress } from "../address";
import { attribute, withoutEchoedSecrets } from "../attribute";
import { flatmapTree, type FlatEntry } from "../flatmap";
import { COLLECTION } from "../observations";
import { readTree, type Tree } from "./diff-tree";
import { parseOpening } from "./header";
import type { Scan } from "./scan";

const STATE_HEADER = new RegExp(String.raw`^# (${ADDRESS}):(?: \((?:tainted|deposed[\w ]*)\))?$`);
const FLAT_HEADER = new RegExp(String.raw`^(${ADDRESS}):(?: \(tainted\))?$`);
const FLAT_VALUE = /^([a-z][\w-]*(?:\.\S+)?) +=(?: (.*))?$/;
const FLAT_KEY = /^[\w-]+\.(?:[#%] |\d+[. ]).*=/;

/** `areMembers`: they are the inside of one output, whose name is cut off. */
export function addOutputs(scan: Scan, { attributes }: Tree, areMembers = false): void {
  const owner = attribute(
    null,
    "object",
    "same",
    COLLECTION,
    COLLECTION,
    attributes[0]?.line ?? 0,
    attributes,
  );
  for (const node of areMembers ? [{ ...owner, cut: true }] : attributes) {
    scan.into.found.outputs.push({ attribute: node, location: { input: scan.into.input, line: node.line } });
    scan.into.saw("outputs");
  }
}

/** Reads what stands under `Outputs:` or `Changes to Outputs:`. */
export function readOutputs(scan: Scan, at: number, head: string): number {
  if (!/^(?:Changes to )?Outputs:$/.test(head)) return at;
  const tree = readTree(scan.lines, at + 1, { bareStrings: head === "Outputs:" });
  addOutputs(scan, tree);
  return tree.next;
}

/** Reads a resource as `terraform show` and `terraform state show` print it. */
export function readStateBlock(scan: Scan, at: number, head: string): number {
  const { lines, into } = scan;
  const address = STATE_HEADER.exec(head)?.[1];
  const openingAt = lines.skipBlank(at + 1);
  const opening = address === undefined ? null : parseOpening(lines.head(openingAt));
  if (address === undefined || !opening) return at;
  const type = parseAddress(address)?.type ?? opening.type;
  const tree =
    opening.rest === "}" ? null : readTree(lines, openingAt + 1, { column: lines.indent(openingAt) });
  const next = tree?.next ?? openingAt + 1;
  const attributes = withoutEchoedSecrets(type, tree?.attributes ?? []);
  into.found.states.push({
    address,
    type,
    attributes,
    partial: tree?.whole === false,
    location: scan.locate(at, next),
  });
  into.saw("state");
  return next;
}

/** Reads a resource as `terraform show` of 0.11 prints it, or lines from inside one. */
export function readFlatState(scan: Scan, at: number, head: string): number {
  const { lines, into } = scan;
  const address = FLAT_HEADER.exec(head)?.[1] ?? null;
  if (address === null && !FLAT_KEY.test(head)) return at;
  const entries: FlatEntry[] = [];
  let next = address === null ? at : at + 1;
  for (; next < lines.count; next += 1) {
    const [, key, value = ""] = FLAT_VALUE.exec(lines.head(next)) ?? [];
    if (key === undefined) break;
    entries.push({ key, before: value, after: value, line: lines.number(next) });
  }
  if (entries.length === 0) return at;
  const type = parseAddress(address ?? "")?.type ?? null;
  into.found.states.push({
    address,
    type,
    attributes: flatmapTree(entries),
    partial: true,
    location: scan.locate(at, next),
  });
  into.saw("state");
  return next;
}
