import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";

/** Nothing can be run until the user mends something, so no other release is tried. */
export class SetupError extends Error {}

export type Environment = Record<string, string | undefined>;

export interface RunOptions {
  cwd: string;
  env: Environment;
  signal?: AbortSignal;
  timeLimitMs?: number;
  /** False leaves it in the caller's process group, for a caller whose whole group is ended. */
  inOwnGroup?: boolean;
}

export interface ProgramRun {
  /** Null if it was killed. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export function onPath(name: string): string | undefined {
  const suffix = process.platform === "win32" ? ".exe" : "";
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.resolve(folder, name + suffix))
    .find(existsSync);
}

/** Settles only when the program and all that it started have ended. */
export function runProgram(program: string, args: string[], options: RunOptions): Promise<ProgramRun> {
  const { cwd, env, signal, timeLimitMs, inOwnGroup = process.platform !== "win32" } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(program, args, {
      cwd,
      env: env as NodeJS.ProcessEnv,
      stdio: ["ignore", "pipe", "pipe"],
      detached: inOwnGroup,
    });
    function kill(): void {
      try {
        if (child.pid) process.kill(inOwnGroup ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
    }
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    function giveUp(): void {
      stderr.unshift(Buffer.from("Error: It did not end in time.\n"));
      kill();
    }
    const timer = timeLimitMs === undefined ? undefined : setTimeout(giveUp, timeLimitMs);
    signal?.addEventListener("abort", kill);

    child.stdout.on("data", (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.on("error", (error: NodeJS.ErrnoException) =>
      reject(new SetupError(`${program} cannot be run (${error.code ?? error.message}).`)),
    );
    if (inOwnGroup) child.on("exit", kill);
    child.on("close", (code) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", kill);
      if (signal?.aborted) return reject(signal.reason as Error);
      resolve({ code, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() });
    });
  });
}
