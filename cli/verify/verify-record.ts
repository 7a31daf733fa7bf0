import { mkdirSync } from "node:fs";
import path from "node:path";
import type { IssueRecord, VersionEvent } from "@/core/catalog/record";
import type { Run, Runnable } from "@/core/catalog/runnable";
import { verdictOn, type Verdict } from "@/core/status/run-verdict";
import { eventOfRun, showsBug } from "@/core/verify/judge-run";
import { compareVersions } from "@/core/versions/order";
import { SetupError } from "@/server/terraform/run-program";
import { inScratchFolder } from "@/server/terraform/scratch-folder";
import { linkBuild } from "../releases/link-build";
import { installBuild, installStandIn, NoBuildError, type InstallOptions } from "./installer";
import { runIsolated } from "./isolate";
import type { JobResult } from "./job";
import { STAND_IN_BY_NAME } from "./stand-ins/by-name";

export type RunnableRecord = IssueRecord & { runnable: Runnable };

export interface VerifyOptions extends InstallOptions {
  namespace: string[];
}

export type Trial = { output: string } & (
  | { version: string; outcome: "inconclusive"; reason: string }
  | (Run & { verdict: Verdict; proposes: VersionEvent | null })
);

function buildsOf({ provider, runnable }: RunnableRecord, release: string): [string, string][] {
  const named = runnable.steps.flatMap((step) => ("with" in step && step.with) || []);
  const own = [...new Set([release, ...named])].map((version): [string, string] => [provider, version]);
  return [...own, ...Object.entries(runnable.uses ?? {})];
}

function runOn(record: RunnableRecord, release: string, options: VerifyOptions): Promise<JobResult> {
  const { provider: source, configuration, runnable } = record;
  const { tool, namespace, signal } = options;
  return inScratchFolder(async (folder) => {
    const mirror = path.join(folder, "mirror");
    mkdirSync(mirror);
    try {
      for (const [needed, version] of buildsOf(record, release))
        linkBuild(
          await installBuild(needed, version, options),
          `${tool.registry}/${needed}`,
          version,
          mirror,
        );
      const searchPath = await installStandIn(
        runnable.standIn,
        STAND_IN_BY_NAME[runnable.standIn].packages,
        options,
      );
      const job = { tool, source, release, configuration, runnable, mirror, folder };
      return await runIsolated(job, { namespace, searchPath, signal });
    } catch (error) {
      if (error instanceof NoBuildError) return { stopped: error.message, output: "" };
      throw error;
    }
  });
}

/** Runs a record's repro on one release. `earlier` are the runs on others. */
export async function tryRelease(
  record: RunnableRecord,
  version: string,
  earlier: readonly Run[],
  options: VerifyOptions,
): Promise<Trial> {
  const { needsTerraform } = record.runnable;
  if (needsTerraform && compareVersions(options.tool.version, needsTerraform) < 0)
    return {
      version,
      outcome: "inconclusive",
      reason: `it needs Terraform ${needsTerraform} or later`,
      output: "",
    };
  const result = await runOn(record, version, options);
  if ("cannotRun" in result) throw new SetupError(result.cannotRun);
  const { output } = result;
  if ("stopped" in result) return { version, outcome: "inconclusive", reason: result.stopped, output };
  const isShown = showsBug(record, output);
  // An error of another kind may have come before the bug could.
  if (!isShown && result.failure !== null)
    return {
      version,
      outcome: "inconclusive",
      reason: `it failed in another way: ${result.failure}`,
      output,
    };
  const run: Run = {
    version,
    outcome: isShown ? "reproduced" : "clean",
    tool: `${options.tool.name} ${options.tool.version}`,
    standIn: result.standIn,
    date: new Date().toISOString().slice(0, 10),
  };
  return { ...run, verdict: verdictOn(record, run), proposes: eventOfRun(record, run, earlier), output };
}
