/** Finding the way back into a block whose lines are left out, or mixed with others. */
import type { DiffLine } from "./diff-line";
import { isLandmark } from "./landmarks";
import type { Lines } from "./lines";
import type { OpenNode } from "./open-node";

/** Lines in a row that a block may hold without their being part of it, such as a person's remark. */
const MAX_STRAY_LINES = 2;
const MARKED_OR_CLOSING = /^(?:[-+~!] +[\w"][^ ]* +[={]|[}\]]|# \(\d+ unch|[\w"]+ {2,}= )/;
/** The second line of a comment about sensitive values, whose first line was wrapped. */
const COMMENT_END = /^# (?:display in UI|after applying|so its)/;

/** The line at which a block goes on after a line that is no part of it, or -1 if it has ended. */
export function lineAfterStrays(lines: Lines, stray: number): number {
  for (let at = stray, count = 0; count <= MAX_STRAY_LINES; at = lines.skipBlank(at + 1), count += 1) {
    const head = lines.head(at);
    if (count > 0 && (MARKED_OR_CLOSING.test(head) || COMMENT_END.test(head))) return at;
    if (isLandmark(head)) break;
  }
  return -1;
}

/**
 * The node that a misplaced closing bracket belongs to; none if its opening line was left out.
 * `outer` holds the nodes around `top`, the root first.
 */
export function ownerOfBracket(
  { closes, column }: DiffLine,
  top: OpenNode,
  outer: readonly OpenNode[],
  isShortened: boolean,
): OpenNode | undefined {
  if (isShortened && top.indented && column >= Math.min(top.memberColumn, top.column + 4)) return undefined;
  if (top.indented && top.node.cut && column < top.column) {
    const aligned = outer.findLast((open) => open.closer === closes && open.column === column);
    if (aligned) return aligned;
  }
  return top.closer === closes ? top : outer.findLast((open, depth) => open.closer === closes && depth > 0);
}
