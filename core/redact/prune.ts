import { isChanged } from "../match/attribute-tree";
import type { Attribute } from "../read/observations";

const MAX_NODES = 150;
const MAX_DEPTH = 16;

/** As much of a tree as is worth reading, with `cut` where members are left out. Changes have the first claim. */
export function pruned(attributes: readonly Attribute[]): { attributes: Attribute[]; isCut: boolean } {
  let room = MAX_NODES;
  function prune(nodes: readonly Attribute[], depth: number): Attribute[] {
    const taken = new Map<Attribute, Attribute>();
    const weight = (node: Attribute): number => Number(node.forces) + Number(isChanged(node));
    for (const node of depth < MAX_DEPTH ? nodes.toSorted((a, b) => weight(b) - weight(a)) : []) {
      if (room === 0) break;
      room -= 1;
      const children = prune(node.children, depth + 1);
      taken.set(node, { ...node, children, cut: node.cut || children.length < node.children.length });
    }
    return nodes.flatMap((node) => taken.get(node) ?? []);
  }
  const kept = prune(attributes, 0);
  return { attributes: kept, isCut: kept.length < attributes.length };
}
