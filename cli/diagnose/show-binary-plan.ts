import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { LOCAL_PASTE_LIMIT } from "@/core/read/limits";
import { oneLine } from "../output/terminal";
import type { FileInput } from "./read-files";

/** Each refuses, or misreads, the other's plans. The lock file's registry tells whose folder it is. */
function programsFor(lockFile: string | null): string[] {
  return lockFile?.includes('"registry.opentofu.org/') ? ["tofu", "terraform"] : ["terraform", "tofu"];
}

/** The plan as JSON, from `show -json` in the folder where its providers are installed. */
export function showBinaryPlan(
  { name, content }: FileInput,
  { folder, lockFile, tool }: { folder: string; lockFile: string | null; tool?: string },
): FileInput {
  // A copy also serves a plan that came through a pipe. Only this user can enter the folder.
  const scratch = mkdtempSync(path.join(tmpdir(), "kba-plan-"));
  const refusals: string[] = [];
  try {
    const plan = path.join(scratch, "tfplan");
    writeFileSync(plan, content);
    for (const program of tool ? [tool] : programsFor(lockFile)) {
      const command = program.includes(path.sep) ? path.resolve(program) : program;
      const { status, stdout, stderr, error } = spawnSync(command, ["show", "-json", "-no-color", plan], {
        cwd: folder,
        env: { ...process.env, CHECKPOINT_DISABLE: "1" },
        stdio: ["ignore", "pipe", "pipe"],
        maxBuffer: LOCAL_PASTE_LIMIT,
      });
      if (status === 0) return { name, content: stdout };
      if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT") continue;
      const said = error?.message ?? stderr.toString().replaceAll(plan, name);
      const cause = oneLine(said.slice(Math.max(0, said.indexOf("Error:")))).slice(0, 300);
      refusals.push(`${program}: ${cause}`);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  throw new Error(
    refusals.length > 0
      ? `${name} is a binary plan, which can be read only in the initialised folder that made it (see --chdir).\n${refusals.join("\n")}`
      : `${name} is a binary plan, and ${tool ? `${tool} was not found` : "neither terraform nor tofu is on PATH"}. Where it was made, run: terraform show -json PLAN > plan.json`,
  );
}
