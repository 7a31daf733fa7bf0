import { type Action, actionBetween, actionOfMembers, attribute, forcesWithin } from "../attribute";
import { type Attribute, COLLECTION, EMPTY, HIDDEN, SENSITIVE, UNKNOWN, type Value } from "../observations";

/** A collection whose closing bracket has not come yet. */
export class OpenNode {
  /** The least column of the members seen. */
  memberColumn = Infinity;
  /** A comment says that unchanged members, or unchanged blocks, are left out. */
  hidesMembers = false;
  hidesBlocks = false;
  /** `# whitespace changes` stands on this JSON document. */
  reformatted = false;
  /** The lists that gather this node's blocks. */
  private blockLists: Attribute[] | null = null;

  constructor(
    readonly node: Attribute,
    readonly members: Attribute[],
    readonly closer: number,
    readonly column: number,
    /** The action of members that have no marker. */
    readonly inherited: Action,
    /** These are the outer brackets of a JSON document, whose members belong to the document's node. */
    readonly isInner = false,
  ) {}

  /** The members stand to the right of the opening line, so indentation has survived. */
  get indented(): boolean {
    return this.memberColumn > this.column && this.memberColumn !== Infinity;
  }

  /** Terraform prints the blocks of one type together, and they become one list, as in JSON. */
  addBlock(name: string, block: Attribute): void {
    let list = this.blockLists?.at(-1);
    if (list?.name !== name) {
      list = attribute(
        name,
        block.name === null ? "list" : "object",
        "same",
        COLLECTION,
        COLLECTION,
        block.line,
        [],
      );
      (this.blockLists ??= []).push(list);
      this.members.push(list);
    }
    (list.children as Attribute[]).push(block);
  }

  /** Settles what only the last member could tell. */
  finish(): void {
    if (!this.blockLists) return;
    for (const list of this.blockLists) {
      const action = actionOfMembers(list.children);
      // Hidden blocks may be of this type, so the list may not be new or gone.
      list.action = action !== "same" && this.hidesBlocks && this.inherited === "same" ? "change" : action;
      if (list.action === "add") list.before = null;
      if (list.action === "remove") list.after = null;
      if (list.children.some(({ after }) => after === UNKNOWN)) {
        list.after = UNKNOWN;
        list.forces = list.children.some(forcesWithin);
      }
    }
  }

  /** `right` is what the closing line has after an arrow. */
  close(right: Value | undefined): void {
    this.finish();
    const { node, members } = this;
    if (this.isInner) return;
    // A copy has no spare capacity, which in a large plan outweighs the nodes.
    node.children = members.slice();
    if (right !== undefined) {
      if (node.before === null) node.before = COLLECTION;
      node.after = right;
      node.action = actionBetween(node.before, right);
      if (right === UNKNOWN && members.some(forcesWithin)) node.forces = true;
      if (right === null) markRemoved(members);
      return;
    }
    if (node.action === "same" && members.some(({ action }) => action !== "same")) node.action = "change";
    if (node.action !== "change" || node.before === SENSITIVE) return;
    const within = actionOfMembers(members);
    if (node.shape === "json") {
      // With no changed member, a document would claim that only its formatting differs.
      if (within === "same" && !this.reformatted) node.cut = true;
    } else if (node.name !== null && !this.hidesMembers && !this.hidesBlocks && !node.cut) {
      if (within === "add" && node.before === COLLECTION) node.before = EMPTY;
      if (within === "remove") node.after = EMPTY;
    }
  }
}

/** Members whose own markers are lost go with their owner. */
function markRemoved(members: readonly Attribute[]): void {
  for (const member of members) {
    if (member.action !== "same") continue;
    member.action = "remove";
    member.after = null;
    markRemoved(member.children);
  }
}

/** Sets the sides of a node from what its line shows. `right` is undefined without an arrow. */
export function settle(node: Attribute, action: Action, left: Value, right: Value | undefined): void {
  if (right !== undefined) {
    // Sides that read the same under a marker differ in a part that someone has masked.
    const masked = left === right && typeof left === "string";
    node.before = masked ? HIDDEN : left;
    node.after = masked ? HIDDEN : right;
    node.action = right === null ? "remove" : actionBetween(left, right);
    return;
  }
  node.action = action;
  node.before = action === "add" ? null : left;
  node.after = action === "remove" ? null : left;
  if (action !== "change" || left === COLLECTION || left === SENSITIVE || left === EMPTY) return;
  if (left === UNKNOWN) node.before = HIDDEN;
  else node.after = HIDDEN;
}
