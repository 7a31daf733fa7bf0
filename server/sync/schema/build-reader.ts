import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { mirrorBuilds } from "../../terraform/mirror-builds";
import { errorIn, installedTerraform, installFault, runTerraform } from "../../terraform/run-terraform";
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
    const provider = { source: mirrored?.get(release) ?? source, version: `= ${release}` };
    const configuration = { terraform: { required_providers: { [path.posix.basename(source)]: provider } } };
    await writeFile(path.join(folder, "main.tf.json"), JSON.stringify(configuration));
    const fault = installFault(await runTerraform(program, init, folder, signal), source);
    if (fault !== null) return { skipped: fault };
    const read = await runTerraform(program, ["providers", "schema", "-json", "-no-color"], folder, signal);
    return read.code === 0 ? readingOf("The output", read.stdout, source) : { skipped: errorIn(read) };
  }

  return {
    origin: "schema-rule",
    releases: mirrored ? [...mirrored.keys()] : releases,
    async read(release) {
      const folder = await mkdtemp(path.join(tmpdir(), "kba-schema-"));
      try {
        return await readIn(folder, release);
      } finally {
        await rm(folder, { recursive: true, force: true, maxRetries: 3 });
      }
    },
  };
}
