import { withoutKeys } from "../address";
import { MAX_DEPTH } from "../limits";
import { entriesOf, isObject, listOf, member, textOf } from "./values";

interface Module {
  /** `module.a.module.b.`, or empty at the root. */
  prefix: string;
  pointer: string;
  body: unknown;
  call: unknown;
  parent: Module | null;
  children: Map<string, Module>;
}

export interface DeclaredResource {
  /** Without instance keys. */
  address: string;
  pointer: string;
  body: unknown;
  references(): ReadonlyMap<string, readonly string[]>;
}

const NOT_RESOURCES = new Set(["count", "local", "path", "self", "terraform", "ephemeral"]);

function namedIn(expression: unknown, names: string[] = []): string[] {
  if (Array.isArray(expression)) for (const block of expression) namedIn(block, names);
  for (const [key, value] of entriesOf(expression)) {
    if (key === "constant_value") continue;
    if (key !== "references") namedIn(value, names);
    else for (const name of listOf(value)) if (typeof name === "string") names.push(withoutKeys(name));
  }
  return names;
}

/** Follows references through module inputs and outputs. Locals are not in the JSON, so end there. */
class Resolver {
  private readonly known = new Map<unknown, readonly string[]>();
  private depth = 0;

  resolve(expression: unknown, module: Module, owner: unknown): readonly string[] {
    const known = this.known.get(expression);
    if (known || expression === undefined || this.depth > MAX_DEPTH) return known ?? [];
    this.known.set(expression, []);
    this.depth += 1;
    const names = namedIn(expression).map((name) => name.split(".", 3));
    // `module.a.id` is always listed together with `module.a`, which alone means every output.
    const picked = new Set(
      names.filter(([kind, , part]) => kind === "module" && part).map(([, name]) => name),
    );
    const addresses = names.flatMap((name) =>
      name[0] === "module" && name.length === 2 && picked.has(name[1])
        ? []
        : this.follow(name, module, owner),
    );
    this.depth -= 1;
    const unique = [...new Set(addresses)];
    this.known.set(expression, unique);
    return unique;
  }

  private follow([kind = "", name = "", part]: string[], module: Module, owner: unknown): readonly string[] {
    if (NOT_RESOURCES.has(kind)) return [];
    if (kind === "each") return this.resolve(member(owner, "for_each_expression"), module, undefined);
    if (kind === "data") return [`${module.prefix}data.${name}.${part}`];
    if (kind === "var") {
      const given = member(member(module.call, "expressions"), name);
      return module.parent ? this.resolve(given, module.parent, module.call) : [];
    }
    if (kind !== "module") return [`${module.prefix}${kind}.${name}`];
    const child = module.children.get(name);
    const outputs = member(child?.body, "outputs");
    return child ? this.resolve(part ? member(outputs, part) : outputs, child, undefined) : [];
  }
}

/** Every resource block in a plan's `configuration`, by address. */
export function declaredResources(configuration: unknown): Map<string, DeclaredResource> {
  const declared = new Map<string, DeclaredResource>();
  const resolver = new Resolver();

  function visit(module: Module): Module {
    listOf(member(module.body, "resources")).forEach((body, index) => {
      const address = module.prefix + textOf(member(body, "address"));
      let references: Map<string, readonly string[]> | undefined;
      const resolveAll = (): Map<string, readonly string[]> =>
        new Map(
          entriesOf(member(body, "expressions"))
            .map(([name, expression]) => [name, resolver.resolve(expression, module, body)] as const)
            .filter(([, addresses]) => addresses.length > 0),
        );
      const pointer = `${module.pointer}/resources/${index}`;
      declared.set(address, { address, pointer, body, references: () => (references ??= resolveAll()) });
    });
    for (const [name, call] of entriesOf(member(module.body, "module_calls"))) {
      const prefix = `${module.prefix}module.${name}.`;
      const pointer = `${module.pointer}/module_calls/${name}/module`;
      const body = member(call, "module");
      module.children.set(name, visit({ prefix, pointer, body, call, parent: module, children: new Map() }));
    }
    return module;
  }

  const body = member(configuration, "root_module");
  const pointer = "/configuration/root_module";
  if (isObject(body))
    visit({ prefix: "", pointer, body, call: undefined, parent: null, children: new Map() });
  return declared;
}
