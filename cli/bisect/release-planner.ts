import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import type { PlanResult } from "@/core/bisect/judge-plan";
import { findProvider, normaliseSource } from "@/core/catalog/find-provider";
import { LOCK_FILE } from "@/core/modules/file-tree";
import { replaceSpans, type Span } from "@/core/text/replace-spans";
import { withSyntaxTree } from "@/core/read/hcl/parser";
import { blocksOf } from "@/core/read/hcl/syntax";
import { errorIn, installFault } from "@/server/terraform/run-terraform";
import { linkBuild } from "../releases/link-build";
import { pinReleases, replaceFile, unpinModule } from "../releases/pin-releases";
import { detachState } from "./detach-state";
import { moduleAt, type ProjectCopy } from "./project-copy";

export interface ReleasePlanner {
  /** `namespace/name`. */
  source: string;
  /** With its registry. */
  address: string;
  /** The provider's types that the configuration uses. */
  types: string[];
  plan(release: string): Promise<PlanResult | { notInstalled: string }>;
}

function providerIn(
  folders: readonly string[],
  typed: string,
  registry: string,
): Omit<ReleasePlanner, "plan"> {
  const modules = folders.flatMap((folder) => moduleAt(folder) ?? []);
  const required = modules.flatMap((module) => module.required);
  const blocks = modules.flatMap((module) => module.blocks);
  const sources = [
    ...new Set([...required.map(({ source }) => source), ...blocks.map(({ provider }) => provider)]),
  ];
  const { source } =
    findProvider(
      sources.map((each) => ({ source: each })),
      typed,
    ) ?? {};
  if (!source)
    throw new Error(
      `"${typed}" names no provider of this configuration, or several. It uses: ${sources.join(", ") || "none"}.`,
    );
  const withHost = required.find((one) => one.source === source && one.written?.split("/").length === 3);
  const types = blocks.flatMap(({ provider, type }) =>
    provider === source && type.includes("_") ? type.replace(/^\w+\./, "") : [],
  );
  return {
    source,
    address: withHost?.written?.toLowerCase() ?? `${registry}/${source}`,
    types: [...new Set(types)],
  };
}

/** Every other provider stays at its locked version. */
function lockFileWithout(source: string, lockFile: string): string {
  const spans = withSyntaxTree(lockFile, (root) =>
    blocksOf(root).flatMap(({ labels: [address = ""], node }): Span[] =>
      normaliseSource(address) === source ? [[node.startIndex, node.endIndex]] : [],
    ),
  );
  return replaceSpans(lockFile, spans, "");
}

export async function releasePlanner(
  copy: ProjectCopy,
  typed: string,
  { pluginDir, address: target }: { pluginDir?: string; address?: string },
): Promise<ReleasePlanner> {
  await detachState(copy);
  const folders = await copy.moduleFolders();
  const provider = providerIn(folders, typed, copy.options.tool.registry);
  const { source, address } = provider;
  for (const folder of folders) unpinModule(folder, [source]);

  function mirrorsFor(release: string): string[] {
    if (pluginDir === undefined) return [];
    const links = path.join(copy.scratch, "mirror");
    linkBuild(pluginDir, address, release, links);
    // The mirror need not hold the other providers, if the folder has them installed.
    return [links, path.resolve(pluginDir), path.join(copy.dataFolder, "providers")].filter(existsSync);
  }

  async function plan(release: string): Promise<PlanResult | { notInstalled: string }> {
    // A large provider takes a gigabyte for each release.
    rmSync(copy.inData("providers", address), { recursive: true, force: true });
    replaceFile(path.join(copy.root, LOCK_FILE), lockFileWithout(source, copy.lockFile));
    pinReleases(copy.root, { [address]: release });
    const init = await copy.run("init", ...mirrorsFor(release).map((mirror) => `-plugin-dir=${mirror}`));
    const notInstalled = installFault(init, source);
    if (notInstalled !== null) return { notInstalled };
    const flags = ["-lock=false", "-detailed-exitcode", `-out=${path.join(copy.scratch, "plan")}`];
    const run = await copy.run("plan", ...flags, ...(target === undefined ? [] : [`-target=${target}`]));
    return { code: run.code, output: run.stdout + run.stderr, error: errorIn(run) };
  }

  return { ...provider, plan };
}
