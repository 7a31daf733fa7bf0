import type { Observations, ProviderSighting, Warning } from "./observations";

type Tool = NonNullable<Observations["tool"]>;
type Typed = readonly { type: string | null }[];

const SOURCE = /^(?:[\w-]{1,64}\/)?[\w-]{1,64}$/;
const VERSION = /^\d{1,9}\.\d{1,9}\.\d{1,9}(?:-[\w.-]{1,40})?$/;
/** Stands for the provider in a line such as "Provider version: 3.1.0". */
export const UNNAMED_PROVIDER = "";

function nameOf(source: string): string {
  return source.slice(source.indexOf("/") + 1);
}

function onlyProvider(lists: Typed[]): string | undefined {
  const names = new Set<string>();
  for (const list of lists) for (const { type } of list) if (type) names.add(type.split("_", 1)[0] ?? type);
  return names.size === 1 ? [...names][0] : undefined;
}

/** The tool and the providers that a paste mentions, with their installed versions. */
export class Sightings {
  tool: Tool | null = null;
  private readonly versions = new Map<string, Set<string>>();

  /** A name without a version is a guess from wording, and gives way to one with a version. */
  sawTool(name: Tool["name"], version: unknown = null): void {
    const known = typeof version === "string" && VERSION.test(version) ? version : null;
    if (this.tool === null || (this.tool.version === null && known !== null))
      this.tool = { name, version: known };
    // OpenTofu keeps Terraform's field names, so only a mention of it tells the two apart.
    else if (name === "opentofu" && known === null) this.tool.name = name;
  }

  /** Takes an address with or without its registry, or a bare name. */
  sawProvider(address: string, version: unknown = null): void {
    const parts = address.toLowerCase().split("/");
    if (parts.at(-2) === "builtin") return;
    if (parts[0] === "registry.opentofu.org") this.sawTool("opentofu");
    // State upgraded from 0.12 has "-" for a namespace.
    const source = parts.slice(parts.at(-2) === "-" ? -1 : -2).join("/");
    if (source !== UNNAMED_PROVIDER && !SOURCE.test(source)) return;
    const versions = this.versions.get(source) ?? new Set();
    this.versions.set(source, versions);
    if (typeof version === "string" && VERSION.test(version)) versions.add(version);
  }

  resolve(resources: Typed[]): { providers: ProviderSighting[]; warnings: Warning[] } {
    const unnamed = this.versions.get(UNNAMED_PROVIDER);
    this.versions.delete(UNNAMED_PROVIDER);
    const owner = unnamed && onlyProvider(resources);
    if (owner) for (const version of unnamed) this.sawProvider(owner, version);

    const fullSources = new Map<string, string>();
    for (const source of this.versions.keys())
      if (source.includes("/")) fullSources.set(nameOf(source), source);
    for (const [name, source] of fullSources) {
      for (const version of this.versions.get(name) ?? []) this.sawProvider(source, version);
      this.versions.delete(name);
    }

    const warnings: Warning[] = [];
    const providers = [...this.versions].map(([source, set]): ProviderSighting => {
      const versions = [...set];
      if (versions.length > 1) {
        const message = `The paste names more than one version of ${source} (${versions.slice(0, 5).join(", ")}). Say which one is installed.`;
        warnings.push({ code: "version-conflict", message });
      }
      return { source, version: versions.length === 1 ? (versions[0] ?? null) : null };
    });
    return { providers, warnings };
  }
}
