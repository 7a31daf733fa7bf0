import { spawnSync } from "node:child_process";
import path from "node:path";
import { root } from "./fingerprint.mjs";

export const toolEnvironment = {
  ...process.env,
  PATH: [path.join(root, "node_modules", ".bin"), process.env.PATH].join(path.delimiter),
  NEXT_TELEMETRY_DISABLED: "1",
  CHECKPOINT_DISABLE: "1",
  // Keeps Prisma from downloading a native engine that is never run.
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
};

/** Runs a command in the checkout and ends this process if it fails. Standard input and output stay the caller's. */
export function runTool(command, args, { quiet = false, explainsItself = false } = {}) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: root,
    env: toolEnvironment,
    stdio: quiet ? ["ignore", "pipe", "pipe"] : ["ignore", 2, 2],
    maxBuffer: Infinity,
    // On Windows npm and the packages' commands are batch files.
    shell: process.platform === "win32" && command !== process.execPath,
  });
  if (status === 0) return;
  if (quiet) process.stderr.write(`${stdout ?? ""}${stderr ?? ""}`);
  if (!explainsItself || error)
    console.error(`kba: \`${[command, ...args].join(" ")}\` failed${error ? `: ${error.message}` : "."}`);
  process.exit(1);
}
