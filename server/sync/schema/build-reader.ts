import { writeFile } from "node:fs/promises";
import path from "node:path";
import { mirrorBuilds } from "../../terraform/mirror-builds";
import { requirementsJson } from "../../terraform/requirements";
import { errorIn, installedTerraform, installFault, runTerraform } from "../../terraform/run-terraform";
import { inScratchFolder } from "../../terraform/scratch-folder";
import { readingOf } from "./read-schema-json";
import type { Reading, SchemaReader } from "./sync-history";

export interface BuildOptions {
  /** Terraform or OpenTofu. The default is whichever is on PATH. */
  program?: string;
  /** A filesystem mirror, in place of the registry. */
  pluginDir?: string;
}

/** Installs and runs each release's build in a folder that is then removed. It runs the provider's own code. */
export function buildReader(
  source: string,
  releases: readonly string[],
  { program = installedTerraform(), pluginDir }: BuildOptions,
  signal?: AbortSignal,
): SchemaReader {
  const mirrored = pluginDir === undefined ? null : mirrorBuilds(pluginDir, source);
  const init = ["init", "-no-color", "-input=false", "-backend=false"];
  if (pluginDir !== undefined) init.push(`-plugin-dir=${path.resolve(pluginDir)}`);

  async function readIn(folder: string, release: string): Promise<Reading> {
    const address = mirrored?.get(release) ?? source;
    await writeFile(path.join(folder, "main.tf.json"), requirementsJson({ [address]: release }));
    const fault = installFault(await runTerraform(program, init, folder, signal), source);
    if (fault !== null) return { skipped: fault };
    const read = await runTerraform(program, ["providers", "schema", "-json", "-no-color"], folder, signal);
    return read.code === 0 ? readingOf("The output", read.stdout, source) : { skipped: errorIn(read) };
  }

  return {
    origin: "schema-rule",
    releases: mirrored ? [...mirrored.keys()] : releases,
    read: (release) => inScratchFolder((folder) => readIn(folder, release)),
  };
}
