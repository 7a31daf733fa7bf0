import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { root } from "./fingerprint.mjs";
import { runTool } from "./run-tool.mjs";

function manifest(folder) {
  const file = path.join(root, folder, "package.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

function checkNode({ engines }) {
  const wanted = engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(wanted, "en", { numeric: true }) >= 0) return;
  console.error(`kba: this needs Node.js ${wanted} or later, and found ${process.versions.node}.`);
  process.exit(1);
}

/** Installs unless every dependency is there at its pinned version. */
export function install() {
  const own = manifest(".");
  checkNode(own);
  const pinned = Object.entries({ ...own.dependencies, ...own.devDependencies });
  if (pinned.every(([name, version]) => manifest(`node_modules/${name}`).version === version)) return;
  console.error("Installing packages, which takes a minute or two");
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down through the environment.
  const local = ["--global=false", "--location=project", "--dry-run=false", `--prefix=${root}`];
  runTool("npm", [
    "ci",
    "--include=dev",
    "--prefer-offline",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
    ...local,
  ]);
}
