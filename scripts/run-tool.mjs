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
export function runTool(command, args, { quiet = false } = {}) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: root,
    env: toolEnvironment,
    stdio: quiet ? ["ignore", "pipe", "pipe"] : ["ignore", 2, 2],
    maxBuffer: Infinity,
    shell: process.platform === "win32",
  });
  if (status === 0) return;
  if (quiet) process.stderr.write(`${stdout ?? ""}${stderr ?? ""}`);
  console.error(`kba: \`${[command, ...args].join(" ")}\` failed${error ? `: ${error.message}` : "."}`);
  process.exit(1);
}
