import { EMPTY, UNKNOWN, type Attribute, type Change, type Value } from "@/core/read/observations";

/** An attribute and the dotted path that leads to it. */
export interface Located {
  node: Attribute;
  path: string;
}

export function childPath(parent: string, { name }: Attribute): string {
  if (name === null) return parent;
  return parent === "" ? name : `${parent}.${name}`;
}

export function isChanged(node: Attribute): boolean {
  return node.action !== "same";
}

export function isScalar(value: Value): value is string | number | boolean {
  return value !== null && typeof value !== "object";
}

export function isEmpty(value: Value): boolean {
  return value === null || value === "" || value === EMPTY;
}

/** What the older provider SDK stores for an argument that is not set. */
export function isZero(value: Value): boolean {
  return isEmpty(value) || value === 0 || value === false || value === "0" || value === "false";
}

export function containsForcing(node: Attribute): boolean {
  return node.forces || node.children.some(containsForcing);
}

export function containsUnknown(node: Attribute): boolean {
  return node.after === UNKNOWN || (isChanged(node) && node.children.some(containsUnknown));
}

/** The innermost changed nodes. A collection that becomes unknown counts as one. */
export function changedLeaves(nodes: readonly Attribute[], parent = "", found: Located[] = []): Located[] {
  for (const node of nodes) {
    if (!isChanged(node)) continue;
    const path = childPath(parent, node);
    if (node.after !== UNKNOWN && node.children.some(isChanged)) changedLeaves(node.children, path, found);
    else found.push({ node, path });
  }
  return found;
}

function collectForcing(nodes: readonly Attribute[], parent: string, found: Located[]): Located[] {
  for (const node of nodes) {
    if (node.forces) found.push({ node, path: childPath(parent, node) });
    else if (node.shape !== "value" && node.after !== UNKNOWN)
      collectForcing(node.children, childPath(parent, node), found);
  }
  return found;
}

/** The outermost nodes that force a change's replacement. */
export function forcingAttributes(change: Change): Located[] {
  if (change.action !== "replace") return [];
  // Terraform 0.11 marks the id of every replaced resource.
  return collectForcing(change.attributes, "", []).filter(
    ({ node, path }) => path !== "id" || node.after !== UNKNOWN,
  );
}

/** What a change is about: the attributes that force its replacement, or else those that differ. */
export function decidingAttributes(change: Change): Located[] {
  if (change.action === "replace") return forcingAttributes(change);
  return change.attributes.filter(isChanged).map((node) => ({ node, path: childPath("", node) }));
}

/** An update, a replacement, or a fragment that may be either. */
export function isModification({ action }: Change): boolean {
  return action === "update" || action === "replace" || action === null;
}
