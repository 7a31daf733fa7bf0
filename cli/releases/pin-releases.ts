import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isConfigurationFile } from "@/core/modules/file-tree";
import { providerAddress } from "@/core/modules/join-files";
import { liftConstraints } from "@/core/modules/lift-constraints";
import { ModuleReader } from "@/core/modules/module-reader";
import { requirementsJson } from "@/server/terraform/requirements";
import { diskTree } from "../files/disk-tree";

const PIN_MODULE = "kba_releases";

/** Never through a link, which may lead out of the copy. */
export function replaceFile(file: string, text: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  rmSync(file, { force: true });
  writeFileSync(file, text);
}

export function rewriteConfiguration(folder: string, rewrite: (file: string, text: string) => string): void {
  const tree = diskTree(folder);
  for (const file of (tree.list("") ?? []).filter(isConfigurationFile)) {
    const text = tree.read(file) ?? "";
    const rewritten = rewrite(file, text);
    if (rewritten !== text) replaceFile(path.join(folder, file), rewritten);
  }
}

/** Makes a copy of a module accept any version of these providers. The HCL parser must be loaded. */
export function unpinModule(folder: string, sources: readonly string[]): void {
  const required = new ModuleReader(diskTree(folder)).moduleIn("")?.required ?? [];
  const undeclared = sources
    .map((source) => path.posix.basename(source))
    .filter((name) => sources.includes(providerAddress(name)) && !required.some((one) => one.name === name));
  const names = [
    ...required.flatMap(({ name, source }) => (sources.includes(source) ? name : [])),
    ...undeclared,
  ];
  rewriteConfiguration(folder, (file, text) => liftConstraints(file, text, names));
}

/**
 * Makes a copy of a root module need these releases, by source. They are required by a child module with no resources,
 * since a module may have only one `required_providers`, and an override would drop the rest of an entry.
 */
export function pinReleases(root: string, releases: Record<string, string>): void {
  const call = { module: { [PIN_MODULE]: { source: `./${PIN_MODULE}` } } };
  replaceFile(path.join(root, `${PIN_MODULE}.tf.json`), JSON.stringify(call));
  replaceFile(path.join(root, PIN_MODULE, "main.tf.json"), requirementsJson(releases));
}
