import type { Observations } from "./observations";
import { type ProviderVersions, seenOf, UNNAMED_PROVIDER } from "./provider-versions";

type Tool = NonNullable<Observations["tool"]>;

const SOURCE = /^(?:[\w-]{1,64}\/)?[\w-]{1,64}$/;
const VERSION = /^\d{1,9}\.\d{1,9}\.\d{1,9}(?:-[\w.-]{1,40})?$/;
const PUBLIC_REGISTRY = /^registry\.(?:terraform\.io|opentofu\.org)$/;

/** The tool and the providers that a paste mentions, with their installed versions. */
export class Sightings {
  tool: Tool | null = null;
  era: Observations["era"];
  /** Of the printing that is being read. */
  versions: ProviderVersions = new Map();
  readonly privateProviders = new Set<string>();

  /** A name without a version is a guess from wording, and gives way to one with a version. */
  sawTool(name: Tool["name"], version: unknown = null): void {
    const known = typeof version === "string" && VERSION.test(version) ? version : null;
    if (this.tool === null || (this.tool.version === null && known !== null))
      this.tool = { name, version: known };
    // OpenTofu keeps Terraform's field names, so only a mention of it tells the two apart.
    else if (name === "opentofu" && known === null) this.tool.name = name;
  }

  /** Takes an address with or without its registry, or a bare name. */
  sawProvider(address: string, version: unknown = null, how: "printed" | "typed" = "printed"): void {
    const parts = address.toLowerCase().split("/");
    if (parts.at(-2) === "builtin") return;
    if (parts[0] === "registry.opentofu.org") this.sawTool("opentofu");
    // State upgraded from 0.12 has "-" for a namespace.
    const source = parts.slice(parts.at(-2) === "-" ? -1 : -2).join("/");
    if (source !== UNNAMED_PROVIDER && !SOURCE.test(source)) return;
    if (parts.length > 2 && !PUBLIC_REGISTRY.test(parts.at(-3) ?? "")) this.privateProviders.add(source);
    const seen = seenOf(this.versions, source);
    if (typeof version === "string" && VERSION.test(version)) seen[how].add(version);
  }
}
