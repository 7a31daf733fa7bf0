import { hclErrors } from "../read/hcl/errors";
import { parseVersion } from "../versions/order";
import type { ConfiguredBlock, Place, Unchecked } from "./configuration";
import { isConfigurationFile, joinPath, type FileTree } from "./file-tree";
import { joinFiles, providerAddress } from "./join-files";
import type { ModuleCall, ModuleFile } from "./module-file";
import { readModuleFile } from "./read-file";
import { readJsonModuleFile } from "./read-json-file";

/** The configuration files of one folder. */
export interface Module {
  folder: string;
  blocks: ConfiguredBlock[];
  calls: (ModuleCall & Place)[];
  /** The providers that it requires: each by its local name, its source as it is written, and its version if just one is allowed. */
  required: { name: string; source: string; written: string | null; pinned: string | null }[];
  hasBackend: boolean;
  unchecked: Unchecked[];
  /** How many files were read. */
  files: number;
}

export function isLocalSource(source: string | null): source is string {
  return /^\.\.?([\\/]|$)/.test(source ?? "");
}

function readFile(tree: FileTree, file: string): ModuleFile | Unchecked {
  const refusal = (line: number, reason: string): Unchecked => ({ file, line, module: null, reason });
  const text = tree.read(file);
  if (text === null) return refusal(1, "it cannot be opened");
  if (!file.endsWith(".json"))
    return readModuleFile(text) ?? refusal(hclErrors(text)[0]?.line ?? 1, "it is not valid HCL");
  const read = readJsonModuleFile(text);
  return "mistakeAt" in read ? refusal(read.mistakeAt, "it is not valid JSON") : read;
}

function readModule(tree: FileTree, folder: string): Module | null {
  const names = (tree.list(folder) ?? []).filter(isConfigurationFile).sort();
  if (names.length === 0) return null;
  const files = new Map<string, ModuleFile>();
  const unchecked: Unchecked[] = [];
  for (const name of names) {
    // OpenTofu reads the one in place of the other.
    if (names.includes(name.replace(/\.tf(?=$|\.json$)/, ".tofu")) && !name.includes(".tofu")) continue;
    const read = readFile(tree, joinPath(folder, name));
    if ("reason" in read) unchecked.push(read);
    else files.set(joinPath(folder, name), read);
  }
  const all = [...files.values()];
  return {
    folder,
    blocks: joinFiles(files),
    calls: [...files].flatMap(([file, { calls }]) => calls.map((call) => ({ ...call, file }))),
    required: all
      .flatMap(({ requiredProviders }) => requiredProviders)
      .map(({ name, source, version }) => ({
        name,
        source: providerAddress(name, source),
        written: source,
        pinned: parseVersion((version ?? "").replace(/^\s*=/, "")),
      })),
    hasBackend: all.some(({ hasBackend }) => hasBackend),
    unchecked,
    files: files.size,
  };
}

/** Reads each folder of a tree once, however many roots call it. The HCL parser must be loaded. */
export class ModuleReader {
  private readonly modules = new Map<string, Module | null>();
  private readonly copies = new Map<string, string>();

  constructor(readonly tree: FileTree) {}

  /** Null where the folder has no configuration. */
  moduleIn(folder: string): Module | null {
    if (!this.modules.has(folder)) this.modules.set(folder, readModule(this.tree, folder));
    return this.modules.get(folder) ?? null;
  }

  /** Every root installs its own copy of a published module. The first stands for them all. */
  firstCopy(release: string, folder: string): string {
    if (!this.copies.has(release) && this.moduleIn(folder)) this.copies.set(release, folder);
    return this.copies.get(release) ?? folder;
  }
}
