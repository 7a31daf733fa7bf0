import { type Action, attribute } from "../attribute";
import { CLOSE_BRACE, CLOSE_PAREN } from "../char-codes";
import { withLazyChildren } from "../lazy";
import { MAX_DEPTH, tooDeep } from "../limits";
import { type Attribute, COLLECTION, HIDDEN, SENSITIVE, UNKNOWN } from "../observations";
import { DiffLine } from "./diff-line";
import { readHeredoc } from "./heredoc";
import { isLandmark } from "./landmarks";
import type { Lines } from "./lines";
import { OpenNode, settle } from "./open-node";
import { lineAfterStrays, ownerOfBracket } from "./recovery";
import { closingLine } from "./tidy";
import { readUnwrapped } from "./wrapped";

export interface TreeOptions {
  /** Of the word that opens the block. Undefined for loose lines, which no brace closes. */
  column?: number;
  /** The action of lines that have no marker. */
  inherited?: Action;
  /** Strings may lack their quotes, as in the outputs of 0.13 and before. */
  bareStrings?: boolean;
  /** The line to stop at, where that is known. */
  end?: number;
}

export interface Tree {
  attributes: Attribute[];
  /** The first line after the tree. */
  next: number;
  /** The block has its closing brace, and nothing in it is cut or left out. */
  whole: boolean;
  forces: boolean;
}

const INDENT = 4;
const BECOMES_UNKNOWN = /^[}\])] -> \(known after apply\)$/;

const line = new DiffLine();

/** Brackets give the structure. Indentation only mends it where lines are missing. */
class TreeBuilder {
  private readonly root: OpenNode;
  private readonly stack: OpenNode[] = [];
  private top: OpenNode;
  private whole = true;
  private forces = false;
  private closed = false;
  private next = 0;

  constructor(
    private readonly lines: Lines,
    private readonly options: TreeOptions,
  ) {
    const node = attribute(null, "object", "same", COLLECTION, COLLECTION, 0);
    const closer = options.column === undefined ? 0 : CLOSE_BRACE;
    this.root = this.top = new OpenNode(node, [], closer, options.column ?? -1, options.inherited ?? "same");
  }

  build(from: number): Tree {
    const { lines } = this;
    let end = from;
    const limit = this.options.end ?? lines.count;
    for (let at = from; at < limit && !this.closed; at = this.next) {
      this.next = at + 1;
      if (lines.blank(at)) continue;
      this.next = readUnwrapped(line, lines, at);
      if (this.take(at)) end = this.next;
      else if (!this.resumesAfter(at)) break;
    }
    while (this.top !== this.root) this.abandon();
    this.root.finish();
    return {
      attributes: this.root.members,
      next: end,
      whole: this.whole && this.closed,
      forces: this.forces,
    };
  }

  /** False if the line is no part of the tree. */
  private take(at: number): boolean {
    const { kind } = line;
    if (kind === "other") return false;
    if (kind === "comment") return this.comment(at);
    if (kind === "elision") {
      this.top.node.cut = true;
      this.whole = false;
      return true;
    }
    if (line.mark === null && !line.bulleted && kind !== "close" && this.isForeign(at)) return false;
    if (line.forces) this.forces = true;
    if (kind === "close") this.close();
    else this.member(at);
    return true;
  }

  /** Prose and configuration can read like a line without a marker. */
  private isForeign(at: number): boolean {
    if (line.kind === "member") return false;
    if (line.kind === "element")
      return this.top.node.shape === "object" && !line.opens && this.lines.indent(at) < 4;
    return !line.complete || (this.lines.indent(at) < 4 && isLandmark(this.lines.head(at)));
  }

  private resumesAfter(stray: number): boolean {
    const next = this.top.closer === 0 ? -1 : lineAfterStrays(this.lines, stray);
    if (next < 0) return false;
    this.next = next;
    this.whole = false;
    this.top.node.cut = true;
    return true;
  }

  private comment(at: number): boolean {
    const { lines, top } = this;
    const end = lines.end(at);
    if (lines.text.endsWith(" hidden)", end)) {
      if (lines.text.endsWith("block hidden)", end) || lines.text.endsWith("blocks hidden)", end))
        top.hidesBlocks = true;
      else top.hidesMembers = true;
      return true;
    }
    const head = lines.head(at);
    if (isLandmark(head) || /^#+ \S+:$/.test(head)) return false;
    if (head.includes("unchanged")) top.hidesMembers = top.hidesBlocks = true;
    if (head.includes("At least one attribute in this block"))
      settle(top.node, top.node.action, SENSITIVE, undefined);
    if (/^# forces replacement/.test(head)) this.forces = (top.members.at(-1) ?? top.node).forces = true;
    return true;
  }

  private member(at: number): void {
    const { column } = line;
    // A line as far left as its owner's shows that the owner's closing bracket was left out.
    while (
      !this.whole &&
      column <= this.top.column &&
      this.top.indented &&
      this.stack.some((open) => open.memberColumn === column)
    ) {
      this.abandon();
    }
    const { top } = this;
    if (column < top.memberColumn) top.memberColumn = column;
    if (top.closer === CLOSE_PAREN && line.kind === "element" && line.opens && line.opens !== "heredoc") {
      if (line.forces) top.node.forces = true;
      return this.open(new OpenNode(top.node, top.members, line.closer, column, top.inherited, true));
    }

    const isBlock = line.kind === "block" && (line.opens !== null || line.left !== UNKNOWN);
    const node = attribute(
      isBlock ? line.label : line.name,
      "value",
      "same",
      null,
      null,
      this.lines.number(at),
    );
    const isNew =
      line.right === undefined && (line.bulleted || line.left === UNKNOWN) && top.inherited === "same";
    settle(node, line.mark ?? (isNew && !line.opens ? "add" : top.inherited), line.left, line.right);
    node.forces = line.forces;
    if (top === this.root && top.closer !== 0 && (line.isQuoted || column > top.column + INDENT))
      node.stray = true;
    if (top === this.root && !isBlock && this.skipIfUnknown(node, at)) return;
    if (isBlock) {
      node.shape = "object";
      top.addBlock(line.name ?? "", node);
    } else {
      top.members.push(node);
    }
    if (line.opens) this.descend(node, column);
    else if (line.reformatted) Object.assign(node, { shape: "json", before: COLLECTION, after: COLLECTION });
    else if (!line.complete) this.stump(node, at);
  }

  /** Passes over a collection that ends in `-> (known after apply)`, and leaves its members for later. */
  private skipIfUnknown(node: Attribute, at: number): boolean {
    const { lines } = this;
    const { opens, column } = line;
    if (!opens || opens === "heredoc" || line.right !== undefined || this.options.end !== undefined)
      return false;
    const closing = closingLine(lines, this.next, column);
    if (node.action !== "change" || !BECOMES_UNKNOWN.test(lines.head(closing))) return false;
    if (lines.text.slice(lines.start(this.next), lines.start(closing)).includes("#")) return false;
    node.shape = opens;
    node.after = UNKNOWN;
    this.root.members.push(withLazyChildren(node, membersOnDemand(lines, at, closing + 1)));
    this.next = closing + 1;
    return true;
  }

  private stump(node: Attribute, at: number): void {
    if (this.options.bareStrings && line.mark === null) {
      const text = this.lines.trimmed(at);
      node.before = node.after = text.slice(line.name === null ? 0 : text.indexOf("=") + 1).trim();
    } else if (node.before === HIDDEN || node.after === HIDDEN) {
      node.cut = true;
      this.whole = false;
    }
  }

  /** Goes into what the line has opened. After an arrow, that is the new side of the node. */
  private descend(node: Attribute, column: number): void {
    const isNewSide = line.right !== undefined;
    if (line.opens === "heredoc" || line.opens === null) return this.heredoc(node, column, isNewSide);
    const members = node.children.length > 0 ? (node.children as Attribute[]) : [];
    node.shape = line.opens;
    node.children = members;
    const inherited = isNewSide ? "add" : node.action === "change" ? "same" : node.action;
    const open = new OpenNode(node, members, line.closer, column, inherited);
    open.reformatted = line.reformatted;
    this.open(open);
  }

  private heredoc(node: Attribute, column: number, isNewSide: boolean): void {
    const { lines } = this;
    const { tag } = line;
    const { before, after, end, closed } = readHeredoc(
      lines,
      this.next,
      column,
      tag,
      node.action === "change",
    );
    this.next = closed ? end + 1 : end;
    if (!closed) {
      node.cut = true;
      this.whole = false;
      return;
    }
    line.readTail(lines.text, lines.first(end) + tag.length, lines.end(end));
    if (line.forces) this.forces = node.forces = true;
    if (isNewSide) node.after = after;
    // Terraform trims the text before it compares lines, so a changed last newline shows no marker.
    else if (node.action === "change" && line.right === undefined)
      settle(node, "change", before, before === after ? `${after}\n` : after);
    else settle(node, node.action, before, line.right);
    if (line.opens && !isNewSide) this.descend(node, column);
  }

  private open(node: OpenNode): void {
    if (this.stack.push(this.top) > MAX_DEPTH) throw tooDeep();
    this.top = node;
  }

  private pop(): OpenNode {
    const { top } = this;
    this.top = this.stack.pop() ?? this.root;
    return top;
  }

  private abandon(): void {
    const open = this.pop();
    open.node.cut = true;
    open.close(undefined);
    this.whole = false;
  }

  private close(): void {
    const { closes, column } = line;
    let target: OpenNode | undefined = this.top;
    if (target.closer !== closes || column !== target.column)
      target = ownerOfBracket(line, this.top, this.stack, !this.whole);
    if (!target) return;
    while (this.top !== target) this.abandon();
    if (target === this.root) {
      this.closed = true;
      return;
    }
    const { node } = this.pop();
    if (line.forces) node.forces = true;
    target.close(line.right);
    if (line.opens) this.descend(node, column);
  }
}

function membersOnDemand(lines: Lines, from: number, end: number): () => readonly Attribute[] {
  return () => readTree(lines, from, { end }).attributes[0]?.children ?? [];
}

/** Reads the members of a block, or a run of loose lines, that starts at line `from`. */
export function readTree(lines: Lines, from: number, options: TreeOptions): Tree {
  return new TreeBuilder(lines, options).build(from);
}
