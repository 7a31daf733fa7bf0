import type { Attribute } from "@/core/read/observations";
import { changedLeaves, isChanged, isScalar } from "./attribute-tree";
import { existsOn, fingerprint, type Side } from "./fingerprint";

function sameMembers(members: (side: Side) => (string | null)[]): boolean {
  const [before, after] = [members("before").sort(), members("after").sort()];
  return (
    before.length > 0 &&
    before.length === after.length &&
    before.every((member, at) => member !== null && member === after[at])
  );
}

function isReorderedText({ before, after }: Attribute): boolean {
  if (typeof before !== "string" || typeof after !== "string") return false;
  if (!before.includes(",") || before.includes("\n")) return false;
  const items = (text: string): string[] => text.split(",").map((item) => item.trim());
  const sides = { before: items(before), after: items(after) };
  return sides.before.join() !== sides.after.join() && sameMembers((side) => sides[side]);
}

/** Whether a list, or a string of comma-separated items, has the same members in another order. */
export function isReordered(node: Attribute): boolean {
  if (node.action !== "change") return false;
  if (node.children.length === 0) return isReorderedText(node);
  const moved = node.children.filter(isChanged);
  if (moved.length < 2 || moved.some(({ name }) => name !== null)) return false;

  // Two blocks that trade one number or switch, such as weights, have been edited, not moved.
  const edited = moved.filter(({ action, shape }) => action === "change" && shape === "object");
  const leaves = changedLeaves(edited);
  const paths = new Set(leaves.map(({ path }) => path));
  if (paths.size === 1 && leaves.some(({ node }) => typeof node.after !== "string")) return false;

  const whole = (side: Side): (string | null)[] =>
    moved.filter((member) => existsOn(member, side)).map((member) => fingerprint(member, side));
  if (sameMembers(whole)) return true;

  // Text hides what two neighbours have in common, so moved blocks may show only their differences.
  if (paths.size < 2 || edited.some(({ children }) => !children.every(isChanged))) return false;
  const all = changedLeaves(moved);
  return sameMembers((side) =>
    all
      .filter(({ node }) => node[side] !== null && node[side] !== "")
      .map(({ node, path }) => (isScalar(node[side]) ? `${path}=${node[side]}` : null)),
  );
}
