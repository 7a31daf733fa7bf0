import { withoutEchoedSecrets } from "../attribute";
import type { Collector } from "../collector";
import { flatmapTree } from "../flatmap";
import { withLazyAttributes } from "../lazy";
import { type Attribute, type Location, SENSITIVE } from "../observations";
import { diffMembers, diffValue, plainSides } from "./diff";
import { pointTo } from "./plan";
import { entriesOf, isObject, type JsonObject, listOf, member, pointerStep, textOf } from "./values";

/** State does not mark what the provider's schema calls sensitive, so names have to tell. */
const SECRET_NAME =
  /(?:password|passphrase|secret|token|credentials?|(?:api|private|access|secret)_?key(?:_pem)?)$/i;

function withoutNamedSecrets(nodes: readonly Attribute[]): void {
  for (const node of nodes) {
    if (
      typeof node.before === "string" &&
      node.before !== "" &&
      SECRET_NAME.test(node.name?.slice(-30) ?? "")
    ) {
      node.before = node.after = SENSITIVE;
    }
    withoutNamedSecrets(node.children);
  }
}

/** Turns `sensitive_attributes`, a list of paths, into a mask shaped like the values. */
function maskOf(paths: unknown, values: unknown): unknown {
  const mark = (mask: unknown, value: unknown, [head, ...rest]: unknown[]): unknown => {
    const step = member(head, "value");
    const key = isObject(step) ? step.value : step;
    // An attribute of dynamic type is stored as { value, type }, which paths do not mention.
    const found = Array.isArray(value) && typeof key === "number" ? value[key] : member(value, String(key));
    if (mask === true || head === undefined || found === undefined) return true;
    const marked = (mask ?? (Array.isArray(value) ? [] : Object.create(null))) as JsonObject;
    marked[String(key)] = mark(marked[String(key)], found, rest);
    return marked;
  };
  return listOf(paths)
    .map((path) => listOf(path).slice(0, 50))
    .filter(([head]) => member(values, String(member(head, "value"))) !== undefined)
    .reduce((mask: unknown, path) => mark(mask, values, path), undefined);
}

export function stateAttributes(type: string | null, values: unknown, mask?: unknown): Attribute[] {
  if (mask === true) return [];
  const entries = entriesOf(values);
  const isFlat = entries.some(([key]) => key.endsWith(".#") || key.endsWith(".%"));
  const attributes = isFlat
    ? flatmapTree(
        entries.map(([key, value]) => ({ key, before: String(value), after: String(value), line: 0 })),
      )
    : diffMembers(plainSides(values, mask), false);
  withoutNamedSecrets(attributes);
  return withoutEchoedSecrets(type, attributes);
}

/** Walks state of any version, or a piece of it, and takes each object that holds a resource's values. */
export class StateWalk {
  found = 0;

  constructor(
    private readonly into: Collector,
    private readonly origin: Location,
    /** Objects that the paste ends inside, or that have lines left out. */
    private readonly cut: ReadonlySet<unknown>,
  ) {}

  visit(node: unknown, pointer: string, owner?: JsonObject, key?: string): void {
    if (Array.isArray(node))
      return node.forEach((item, index) => this.visit(item, `${pointer}/${index}`, owner));
    if (!isObject(node)) return;
    const isResource = typeof node.type === "string" && ("instances" in node || "primary" in node);
    const resource = isResource ? { ...node, address: node.address ?? key } : owner;
    const provider = /^(?:module\..*\.)?provider\["(.+?)"\]/.exec(
      textOf(node.provider)?.slice(0, 500) ?? "",
    )?.[1];
    const source = provider ?? textOf(node.provider_name);
    if (source) this.into.sightings.sawProvider(source);

    const stored = node.attributes ?? node.attributes_flat;
    if (isObject(stored)) {
      this.take(resource ?? node, node, stored, () => maskOf(node.sensitive_attributes, stored), pointer);
    } else if (isObject(node.values) && typeof node.type === "string") {
      this.take(node, node, node.values, () => node.sensitive_values, pointer);
    } else {
      for (const [name, child] of Object.entries(node)) {
        if (name === "outputs") this.outputs(child, `${pointer}/outputs`);
        else if (typeof child === "object")
          this.visit(child, `${pointer}/${pointerStep(name)}`, resource, name);
      }
    }
  }

  outputs(outputs: unknown, pointer: string): void {
    for (const [name, output] of entriesOf(outputs)) {
      const secret = member(output, "sensitive") === true || this.cut.has(output);
      const attribute = diffValue(name, plainSides(member(output, "value"), secret), false);
      this.into.found.outputs.push({
        attribute,
        location: pointTo(this.origin, `${pointer}/${pointerStep(name)}`),
      });
      this.into.saw("outputs");
      this.found += 1;
    }
  }

  private take(
    resource: JsonObject,
    instance: JsonObject,
    values: JsonObject,
    mask: () => unknown,
    at: string,
  ): void {
    const type = textOf(resource.type) ?? null;
    const location = this.cut.size > 0 ? this.origin : pointTo(this.origin, at);
    // People shorten the state that they paste, so only a whole file proves an attribute absent.
    const partial = this.cut.size > 0 || this.origin.line !== undefined;
    const state = { address: addressOf(resource, instance), type, partial, location };
    this.into.found.states.push(withLazyAttributes(state, () => stateAttributes(type, values, mask())));
    this.into.saw("state");
    this.found += 1;
  }
}

function addressOf(resource: JsonObject, instance: JsonObject): string | null {
  const [address, module, type, name] = [resource.address, resource.module, resource.type, resource.name].map(
    textOf,
  );
  if (address?.includes(".")) return address;
  if (!type || !name) return null;
  const key = instance.index_key === undefined ? "" : `[${JSON.stringify(instance.index_key)}]`;
  return `${module ? `${module}.` : ""}${resource.mode === "data" ? "data." : ""}${type}.${name}${key}`;
}
