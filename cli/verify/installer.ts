import { existsSync, linkSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { lock } from "proper-lockfile";
import { mirrorBuilds } from "@/server/terraform/mirror-builds";
import { requirementsJson } from "@/server/terraform/requirements";
import { onPath, runProgram, SetupError } from "@/server/terraform/run-program";
import { installFault, runTerraform } from "@/server/terraform/run-terraform";
import type { Tool } from "../releases/tool";

/** One release cannot be had. Others may. */
export class NoBuildError extends Error {}

export interface InstallOptions {
  cache: string;
  pluginDir?: string;
  condaForge?: boolean;
  tool: Tool;
  signal?: AbortSignal;
  onInstall?(what: string): void;
}

const DONE = "installed";

/** Several commands may share a cache, and one that was stopped leaves a folder half full. */
async function cached(folder: string, install: () => Promise<void>): Promise<string> {
  if (existsSync(path.join(folder, DONE))) return folder;
  mkdirSync(path.dirname(folder), { recursive: true });
  const retries = { forever: true, maxTimeout: 2000 };
  const unlock = await lock(folder, { realpath: false, stale: 60_000, retries });
  try {
    if (existsSync(path.join(folder, DONE))) return folder;
    rmSync(folder, { recursive: true, force: true });
    await install();
    writeFileSync(path.join(folder, DONE), "");
    return folder;
  } finally {
    await unlock();
  }
}

async function condaInstall(prefix: string, args: string[], { signal }: InstallOptions): Promise<void> {
  if (!onPath("micromamba")) throw new SetupError("--conda-forge needs micromamba on PATH.");
  const create = ["create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  const run = await runProgram("micromamba", [...create, ...args], { cwd: ".", env: process.env, signal });
  if (run.code === 0) return;
  const said = run.stderr.replace(/\s+/g, " ").trim().slice(0, 300);
  throw new NoBuildError(`micromamba could not install ${args.at(-1)}: ${said}`);
}

/** Older packages hold only the program, and no mirror. */
function layOutMirror(prefix: string, address: string, release: string): void {
  const name = `terraform-provider-${path.posix.basename(address)}`;
  const program = readdirSync(path.join(prefix, "bin")).find((file) => file.startsWith(name));
  if (!program) throw new NoBuildError(`conda-forge's ${name} ${release} holds no program.`);
  const platform = `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;
  const folder = path.join(prefix, "plugins", address, release, platform);
  mkdirSync(folder, { recursive: true });
  linkSync(path.join(prefix, "bin", program), path.join(folder, `${name}_v${release}`));
}

/** A filesystem mirror that has the release. Nothing of the provider is run. */
export async function installBuild(
  source: string,
  release: string,
  options: InstallOptions,
): Promise<string> {
  const { cache, pluginDir, condaForge, tool, signal, onInstall } = options;
  if (pluginDir !== undefined) {
    if (mirrorBuilds(pluginDir, source).has(release)) return path.resolve(pluginDir);
    throw new NoBuildError(`${pluginDir} has no build of ${source} ${release}.`);
  }
  const name = path.posix.basename(source);
  if (condaForge) {
    const prefix = path.join(cache, "builds", `${name}-${release}`);
    await cached(prefix, async () => {
      onInstall?.(`${source} ${release}`);
      await condaInstall(prefix, ["--no-deps", `terraform-provider-${name}==${release}`], options);
      if (!existsSync(path.join(prefix, "plugins", tool.registry, source, release)))
        if (existsSync(path.join(prefix, "bin"))) layOutMirror(prefix, `${tool.registry}/${source}`, release);
    });
    return path.join(prefix, "plugins");
  }
  const folder = path.join(cache, "downloads", `${source.replace("/", "-")}-${release}`);
  return cached(folder, async () => {
    onInstall?.(`${source} ${release}`);
    mkdirSync(folder);
    writeFileSync(path.join(folder, "main.tf.json"), requirementsJson({ [source]: release }));
    // The folder is also the plugin cache, which has a mirror's layout.
    const init = await runTerraform(tool.program, ["init", "-no-color", "-input=false"], folder, signal);
    const fault = installFault(init, source);
    if (fault !== null) throw new NoBuildError(fault);
  });
}

/** The search path on which a stand-in's programs are found. */
export async function installStandIn(
  name: string,
  packages: string[],
  options: InstallOptions,
): Promise<string> {
  const searchPath = process.env.PATH ?? "";
  if (!options.condaForge || packages.length === 0) return searchPath;
  const prefix = path.join(options.cache, "stand-ins", name);
  await cached(prefix, () => {
    options.onInstall?.(packages.join(", "));
    return condaInstall(prefix, packages, options);
  });
  return [path.join(prefix, "bin"), searchPath].join(path.delimiter);
}
