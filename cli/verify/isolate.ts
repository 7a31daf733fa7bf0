import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { runProgram } from "@/server/terraform/run-program";
import { errorIn } from "@/server/terraform/run-terraform";
import type { Job, JobResult } from "./job";

const TIME_LIMIT_MS = 20 * 60_000;

/** `ip` is often missing from a user's PATH. */
const WITH_LOOPBACK = ["sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"];

/** The words that run a command in a network namespace with only loopback. Empty where there is none to be had. */
export function namespaceCommand(): string[] {
  const args = [["--net"], ["--net", "--map-root-user"]]
    .map((flags) => [...flags, ...WITH_LOOPBACK])
    .find((words) => spawnSync("unshare", [...words, "true"]).status === 0);
  return args ? ["unshare", ...args] : [];
}

export interface Isolation {
  namespace: string[];
  searchPath: string;
  signal?: AbortSignal;
}

/**
 * Runs a job in a second `kba`, which gets nothing of this environment but the search path, and an empty home folder.
 * The stand-in and the provider are its children, so they share its namespace and end with it.
 */
export async function runIsolated(
  job: Job,
  { namespace, searchPath, signal }: Isolation,
): Promise<JobResult> {
  const [file, home] = [path.join(job.folder, "job.json"), path.join(job.folder, "home")];
  writeFileSync(file, JSON.stringify(job));
  mkdirSync(home);
  const self = [process.execPath, ...process.execArgv, process.argv[1] ?? ""];
  const [program = "", ...args] = [...namespace, ...self, "verify", "--job", file];
  const env = { PATH: searchPath, HOME: home, TMPDIR: job.folder };
  const run = await runProgram(program, args, {
    cwd: process.cwd(),
    env,
    signal,
    timeLimitMs: TIME_LIMIT_MS,
  });
  return run.code === 0 ? (JSON.parse(run.stdout) as JobResult) : { stopped: errorIn(run), output: "" };
}
