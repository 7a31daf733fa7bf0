import { ADDRESS, parseAddress } from "../address";
import { withoutEchoedSecrets } from "../attribute";
import { readTree, type Tree } from "./diff-tree";
import { parseOpening } from "./header";
import type { Scan } from "./scan";

const STATE_HEADER = new RegExp(String.raw`^# (${ADDRESS}):(?: \((?:tainted|deposed[\w ]*)\))?$`);

export function addOutputs(scan: Scan, { attributes }: Tree): void {
  for (const attribute of attributes) {
    scan.into.found.outputs.push({ attribute, location: { input: scan.into.input, line: attribute.line } });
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
