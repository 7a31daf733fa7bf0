import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import type { CommandStep, Step } from "@/core/catalog/runnable";
import { loadHclParser } from "@/server/hcl/parser";
import { SetupError, type Environment, type ProgramRun } from "@/server/terraform/run-program";
import { errorIn, UNATTENDED } from "@/server/terraform/run-terraform";
import type { Job, JobResult } from "./job";
import { STAND_IN_BY_NAME } from "./stand-ins/by-name";
import { ask, LOOPBACK, Servers } from "./stand-ins/servers";
import type { RunningStandIn } from "./stand-ins/stand-in";
import { StepError, Workspace } from "./workspace";

function argumentsOf(step: CommandStep): string[] {
  if (step.run === "import") return ["import", "-no-color", "--", step.address, step.id];
  const approve = step.run === "apply" || step.run === "destroy" ? ["-auto-approve"] : [];
  return [step.run, "-no-color", ...approve, ...(step.refresh === false ? ["-refresh=false"] : [])];
}

/** Where there is no namespace, this is what stops a request to a host that has no endpoint set. */
async function refusingProxy(): Promise<Environment> {
  const proxy = createServer((socket) => socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n"));
  await once(proxy.listen(0, LOOPBACK).unref(), "listening");
  const url = `http://${LOOPBACK}:${(proxy.address() as AddressInfo).port}`;
  return { HTTP_PROXY: url, HTTPS_PROXY: url };
}

function printed({ stdout, stderr }: ProgramRun): string {
  return `${(stdout + stderr).replace(/^\n+/, "").trimEnd()}\n`;
}

async function runSteps(job: Job, standIn: RunningStandIn): Promise<JobResult> {
  const env = { ...process.env, ...UNATTENDED, TF_INPUT: "0", ...(await refusingProxy()), ...standIn.env };
  const open = (name: string): Workspace => new Workspace(path.join(job.folder, name), job, standIn, env);
  const main = open("work");
  main.write("main.tf", job.configuration);

  async function prepare(step: Step, number: number): Promise<void> {
    if ("write" in step) return main.write(step.write.file, step.write.text);
    if ("edit" in step) {
      const { file = "main.tf", replace, with: replacement } = step.edit;
      const pieces = main.files.get(file)?.split(replace);
      if (pieces?.length !== 2) throw new StepError(`the text to replace is not in ${file} exactly once`);
      return main.write(file, pieces.join(replacement));
    }
    if ("request" in step) {
      if (!standIn.url) throw new StepError("there is no stand-in to send it to");
      const headers = { ...standIn.headers, ...step.request.headers };
      const { ok, said } = await ask(standIn.url + step.request.path, { ...step.request, headers });
      if (!ok) throw new StepError(`the stand-in answered ${said.slice(0, 400)}`);
      return;
    }
    const workspace = "run" in step ? main : open(`elsewhere-${number}`);
    if ("elsewhere" in step) workspace.write("main.tf", step.elsewhere);
    const command: CommandStep = "run" in step ? step : { run: "apply" };
    const run = await workspace.run(step.with ?? job.release, argumentsOf(command));
    if (run.code !== 0 && !command.mayFail) throw new StepError(errorIn(run), printed(run));
  }

  const { steps, withConfiguration } = job.runnable;
  for (const [index, step] of steps.entries()) {
    try {
      if (index < steps.length - 1 || !("run" in step)) {
        await prepare(step, index + 1);
        continue;
      }
      const run = await main.run(step.with ?? job.release, argumentsOf(step));
      const output = (withConfiguration ? `${main.files.get("main.tf")}\n` : "") + printed(run);
      return {
        output: output.replaceAll(job.folder, "/run"),
        failure: run.code === 0 || step.mayFail ? null : errorIn(run),
        standIn: standIn.name,
      };
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      return { stopped: `step ${index + 1}: ${error.message}`, output: error.output };
    }
  }
  return { stopped: "the last step runs no command", output: "" };
}

/** The part of `kba verify` that runs in the clean environment, from a fresh stand-in and no state. */
export async function runJob(job: Job): Promise<JobResult> {
  await loadHclParser();
  const servers = new Servers(path.join(job.folder, "stand-in"));
  mkdirSync(servers.folder);
  try {
    return await runSteps(job, await STAND_IN_BY_NAME[job.runnable.standIn].start(servers));
  } catch (error) {
    if (error instanceof SetupError) return { cannotRun: error.message };
    throw error;
  } finally {
    servers.stop();
  }
}
