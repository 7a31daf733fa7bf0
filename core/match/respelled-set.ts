import type { Attribute } from "@/core/read/observations";
import { isChanged, isScalar } from "./attribute-tree";

/** Each removed member is compared with each added one, so longer lists are left alone. */
const MAX_MEMBERS = 100;

/** A set cannot change a member: it prints a new spelling as one member removed and another added. */
export function isRespelledSet(node: Attribute, alike: (before: string, after: string) => boolean): boolean {
  if (node.shape !== "list") return false;
  const changed = node.children.filter(isChanged);
  const removed = changed.filter(({ action, before }) => action === "remove" && isScalar(before));
  const added = new Set(changed.filter(({ action, after }) => action === "add" && isScalar(after)));
  if (removed.length === 0 || removed.length > MAX_MEMBERS) return false;
  if (added.size !== removed.length || changed.length !== removed.length * 2) return false;
  return removed.every(({ before }) => {
    const twin = [...added].find(({ after }) => after !== before && alike(String(before), String(after)));
    return twin !== undefined && added.delete(twin);
  });
}
