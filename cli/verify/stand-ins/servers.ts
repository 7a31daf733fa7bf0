import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath, runProgram, SetupError } from "@/server/terraform/run-program";

export const LOOPBACK = "127.0.0.1";
const START_LIMIT_MS = 5 * 60_000;

interface Request {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

/** A stand-in's certificate is its own, made a moment ago. */
export async function ask(
  url: string,
  { body, ...options }: Request,
): Promise<{ ok: boolean; said: string }> {
  const headers = { ...options.headers, "content-length": Buffer.byteLength(body ?? "") };
  const request = (url.startsWith("https") ? https : http).request(url, {
    ...options,
    headers,
    rejectUnauthorized: false,
  });
  const [response] = (await once(request.end(body), "response")) as [http.IncomingMessage];
  return { ok: (response.statusCode ?? 500) < 400, said: `${response.statusCode} ${await text(response)}` };
}

/** The programs of one run's stand-in, which keep their files in `folder`. */
export class Servers {
  private readonly children: ChildProcess[] = [];

  constructor(readonly folder: string) {}

  async freePort(): Promise<number> {
    const probe = createServer().listen(0, LOOPBACK);
    await once(probe, "listening");
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), "close");
    return port;
  }

  private find(program: string): string {
    const found = onPath(program);
    if (found) return found;
    throw new SetupError(`The stand-in needs ${program}. Put it on PATH, or add --conda-forge.`);
  }

  async versionOf(program: string, ...args: string[]): Promise<string> {
    const run = await runProgram(this.find(program), args, { cwd: this.folder, env: process.env });
    const version = run.code === 0 && /\d+\.\d+\.\d+/.exec(run.stdout)?.[0];
    if (version) return version;
    throw new SetupError(
      `The stand-in is not installed. Add --conda-forge. ${program} said: ${run.stderr.trim()}`,
    );
  }

  /** Settles when `health` answers. */
  async start(program: string, args: string[], health: string, headers?: Request["headers"]): Promise<void> {
    const log = path.join(this.folder, `${program}.log`);
    const output = openSync(log, "a");
    const child = spawn(this.find(program), args, { cwd: this.folder, stdio: ["ignore", output, output] });
    this.children.push(child);
    const deadline = Date.now() + START_LIMIT_MS;
    while (!(await ask(health, { headers }).catch(() => null))?.ok) {
      if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline)
        throw new SetupError(`${program} did not start: ${readFileSync(log, "utf8").trim().slice(-600)}`);
      await sleep(200);
    }
  }

  stop(): void {
    for (const child of this.children) child.kill("SIGKILL");
  }
}
