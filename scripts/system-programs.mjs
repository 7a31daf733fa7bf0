import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { runTool } from "./run-tool.mjs";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

function onPath(name) {
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find(existsSync);
}

export function findPostgres() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => b - a) : [];
  const initdb =
    onPath("initdb") ??
    versions.map((version) => `${DEBIAN_POSTGRES}/${version}/bin/initdb`).find(existsSync);
  return initdb && path.dirname(realpathSync(initdb));
}

export function findChromium() {
  const installed = ["chromium", "google-chrome", "chromium-browser"].map(onPath);
  const mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  return process.env.KBA_CHROMIUM || [...installed, mac].find((file) => file && existsSync(file));
}

const FINDERS = { postgresql: findPostgres, chromium: findChromium };

/** Installs those of the Debian packages whose programs are missing. */
export function installMissing(packages) {
  const missing = packages.filter((name) => !FINDERS[name]());
  if (missing.length === 0) return;
  if (!onPath("apt-get")) {
    console.error(`kba: install ${missing.join(" and ")}, put it on PATH and run this again.`);
    process.exit(1);
  }
  console.error(`Installing ${missing.join(" and ")} with apt-get`);
  const apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"];
  const [command, ...args] = process.getuid() === 0 ? apt : ["sudo", ...apt];
  runTool(command, [...args, "update"]);
  runTool(command, [...args, "install", "--yes", "--no-install-recommends", ...missing], { quiet: true });
}
