import type { Attribute } from "./observations";

type Nodes = readonly Attribute[];

const HELD = Symbol("nodes, or how to build them");

interface Holder {
  [HELD]: Nodes | (() => Nodes);
}

/** One getter for all owners: a closure for each would put every owner in V8's slow dictionary mode. */
const ON_DEMAND: PropertyDescriptor & ThisType<Holder> = {
  enumerable: true,
  get(): Nodes {
    const held = this[HELD];
    return typeof held === "function" ? (this[HELD] = held()) : held;
  },
};

function withLazy<Owner extends object, Key extends string>(
  owner: Owner,
  key: Key,
  build: () => Nodes,
): Owner & Record<Key, Nodes> {
  Object.defineProperty(owner, HELD, { value: build, writable: true });
  return Object.defineProperty(owner, key, ON_DEMAND) as Owner & Record<Key, Nodes>;
}

/** Gives a resource attributes that are built when first asked for. Matching looks at few resources. */
export function withLazyAttributes<Owner extends object>(
  owner: Owner,
  build: () => Nodes,
): Owner & { attributes: Nodes } {
  return withLazy(owner, "attributes", build);
}

/** For a collection that becomes unknown. Its old members are the bulk of most plans, and seldom matter. */
export function withLazyChildren(node: Attribute, build: () => Nodes): Attribute {
  const { name, shape, action, before, after, forces, line, cut } = node;
  return withLazy({ name, shape, action, before, after, forces, line, cut }, "children", build);
}
