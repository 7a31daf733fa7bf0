import type { Configuration, Unchecked } from "./configuration";
import { joinPath, MODULE_MANIFEST, type FileTree } from "./file-tree";
import { isLocalSource, ModuleReader, type Module } from "./module-reader";

interface Installed {
  Key: string;
  Dir: string;
  Source?: string;
  Version?: string;
}

/** By the calls' names, joined with dots. */
export function installedModules(tree: FileTree, root: string): Map<string, Installed> {
  try {
    const { Modules } = JSON.parse(tree.read(joinPath(root, MODULE_MANIFEST)) ?? "") as {
      Modules: Installed[];
    };
    return new Map(Modules.map((module) => [module.Key, module]));
  } catch {
    // With no manifest to be read, each module that needs one is named as not installed.
    return new Map();
  }
}

/** A root module and all that it calls. */
export interface CalledModules {
  /** Each with the calls that lead to it. The root comes first, and has none. */
  callers: Map<Module, { caller: Module; name: string }[]>;
  unchecked: Unchecked[];
}

/** Follows the local and installed modules. `root` is where `init` ran, which for Terragrunt is not where `start` is. */
export function calledModules(reader: ModuleReader, start: Module, root = start.folder): CalledModules {
  const installed = installedModules(reader.tree, root);
  const found: CalledModules = { callers: new Map([[start, []]]), unchecked: [] };

  function installedAt(names: string[]): string | null {
    const { Dir, Source, Version } = installed.get(names.join(".")) ?? {};
    if (Dir === undefined) return null;
    return Version ? reader.firstCopy(`${Source} ${Version}`, joinPath(root, Dir)) : joinPath(root, Dir);
  }

  function visit(caller: Module, outer: string[]): void {
    found.unchecked.push(...caller.unchecked);
    for (const { name, source, file, line } of caller.calls) {
      const names = [...outer, name];
      const folder = isLocalSource(source) ? joinPath(caller.folder, source) : installedAt(names);
      const module = folder === null ? null : reader.moduleIn(folder);
      if (!module) {
        const reason = isLocalSource(source)
          ? `no configuration was found in ${folder || "."}`
          : "it is not installed here; run `terraform get`";
        found.unchecked.push({ file, line, module: names.map((each) => `module.${each}`).join("."), reason });
      } else if (!found.callers.get(module)?.push({ caller, name })) {
        found.callers.set(module, [{ caller, name }]);
        visit(module, names);
      }
    }
  }
  visit(start, []);
  return found;
}

/** Reads root modules, and the modules that they call. */
export function readConfiguration(tree: FileTree, roots: readonly string[] = [""]): Configuration {
  const reader = new ModuleReader(tree);
  const called = roots
    .flatMap((root) => reader.moduleIn(root) ?? [])
    .map((start) => calledModules(reader, start));
  const modules = [...new Set(called.flatMap(({ callers }) => [...callers.keys()]))];
  const gaps = called.flatMap(({ unchecked }) => unchecked);
  return {
    blocks: modules.flatMap(({ blocks }) => blocks),
    unchecked: [...new Map(gaps.map((gap) => [`${gap.file}:${gap.line}`, gap])).values()],
    files: modules.reduce((sum, { files }) => sum + files, 0),
  };
}
