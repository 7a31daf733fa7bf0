import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { findPostgres } from "../scripts/system-programs.mjs";
import { freePort } from "./free-port";
import { ordinaryUser } from "./ordinary-user";

export interface PostgresServer {
  url: string;
  /** Makes an empty database and gives its URL. */
  createDatabase(): Promise<string>;
  /** `crash` stops it with no checkpoint, so the next start has to recover. */
  stop(how?: "cleanly" | "crash"): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

async function run(url: string, sql: string): Promise<void> {
  const client = new pg.Client(url).on("error", () => {});
  try {
    await client.connect();
    await client.query(sql);
  } finally {
    await client.end();
  }
}

/** A cluster of its own in a temporary folder, on loopback. */
export async function startPostgres({ durable = false } = {}): Promise<PostgresServer> {
  const bin = findPostgres();
  if (!bin) throw new Error("No Postgres server is installed. `npm test` installs one where it can.");
  const folder = mkdtempSync(path.join(tmpdir(), "kba-postgres-"));
  // Postgres refuses to run as root.
  const user = ordinaryUser();
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid!);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const initdb = ["-D", folder, "-U", "kba", "-A", "trust", "-E", "UTF8", "--no-sync"];
  const locale = process.platform === "linux" ? "C.UTF-8" : "C";
  execFileSync(path.join(bin, "initdb"), [...initdb, `--locale=${locale}`], { ...options, stdio: "pipe" });

  const port = await freePort();
  const urlOf = (database: string) => `postgresql://kba@127.0.0.1:${port}/${database}`;
  let child: ChildProcess | undefined;
  let databases = 0;
  const running = () => child?.exitCode === null && child.signalCode === null;
  const onExit = () => child?.kill("SIGQUIT");
  process.once("exit", onExit);

  const server: PostgresServer = {
    url: urlOf("postgres"),
    async createDatabase() {
      const name = `test_${(databases += 1)}`;
      await run(server.url, `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    async start() {
      const args = [
        "-D",
        folder,
        "-h",
        "127.0.0.1",
        "-p",
        String(port),
        "-k",
        "",
        ...(durable ? [] : ["-F"]),
      ];
      child = spawn(path.join(bin, "postgres"), args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
      let said = "";
      child.stderr!.on("data", (chunk) => (said = (said + chunk).slice(-2000)));
      while (
        await run(server.url, "SELECT 1").then(
          () => false,
          () => true,
        )
      ) {
        if (!running()) throw new Error(`Postgres did not start: ${said}`);
        await sleep(50);
      }
    },
    async stop(how = "cleanly") {
      if (!child || !running()) return;
      child.kill(how === "crash" ? "SIGQUIT" : "SIGINT");
      await once(child, "exit");
    },
    async remove() {
      await server.stop("crash");
      process.off("exit", onExit);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}
