import { writeFile } from "node:fs/promises";
import path from "node:path";
import { Option } from "commander";
import { requirementsJson } from "@/server/terraform/requirements";
import { onPath, SetupError } from "@/server/terraform/run-program";
import { errorIn, installedTerraform, runTerraform } from "@/server/terraform/run-terraform";
import { inScratchFolder } from "@/server/terraform/scratch-folder";

/** Terraform or OpenTofu. */
export interface Tool {
  program: string;
  name: string;
  version: string;
  /** The host that it gives to a source without one. */
  registry: string;
}

export function terraformOption(): Option {
  return new Option("--terraform <program>", "terraform, tofu or a path (default: whichever is on PATH)");
}

export function openTool(named: string | undefined, signal?: AbortSignal): Promise<Tool> {
  const program = named === undefined ? installedTerraform() : (onPath(named) ?? path.resolve(named));
  return inScratchFolder(async (folder) => {
    async function ask(command: string, answer: RegExp): Promise<string> {
      const run = await runTerraform(program, [command, "-no-color"], folder, signal);
      const found = answer.exec(run.stdout)?.[1];
      if (found) return found;
      throw new SetupError(`${program} is not Terraform 0.13 or later, or OpenTofu: ${errorIn(run)}`);
    }
    await writeFile(path.join(folder, "main.tf.json"), requirementsJson({ "any/any": "1.0.0" }));
    const [name = "", version = ""] = (await ask("version", /^(\w+ v\d\S+)/m)).split(" v");
    return { program, name, version, registry: await ask("providers", /\[(\S+)\/any\/any\]/) };
  });
}
