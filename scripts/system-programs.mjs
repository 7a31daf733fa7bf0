import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "./fingerprint.mjs";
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

function findIp() {
  return onPath("ip") ?? ["/usr/sbin/ip", "/sbin/ip"].find(existsSync);
}

const FINDERS = { postgresql: findPostgres, chromium: findChromium, iproute2: findIp };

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

/** Two releases, which differ by a resource type. */
const PROVIDER_BUILDS = ["terraform-provider-random=3.5.1", "terraform-provider-random=3.6.0"];
const TERRAFORM = "terraform=1.15.5";
const OPENTOFU = "opentofu=1.11.5";
const TERRAGRUNT = "terragrunt=1.0.6";

const condaFolder = (spec) => path.join(root, ".cache", "programs", spec.replace("=", "-"));
const isInstalled = (spec) => existsSync(path.join(condaFolder(spec), "installed"));

function condaProgram(spec, name) {
  return isInstalled(spec) ? path.join(condaFolder(spec), "bin", name) : undefined;
}

export function findTerraform() {
  return onPath("terraform") ?? onPath("tofu") ?? condaProgram(TERRAFORM, "terraform");
}

export function findOpenTofu() {
  return condaProgram(OPENTOFU, "tofu");
}

export function findTerragrunt() {
  return condaProgram(TERRAGRUNT, "terragrunt");
}

/** A filesystem mirror for each build, or undefined if any is missing. */
export function findProviderMirrors() {
  if (PROVIDER_BUILDS.every(isInstalled))
    return PROVIDER_BUILDS.map((spec) => path.join(condaFolder(spec), "plugins"));
}

/** From conda-forge, where micromamba is on PATH. */
function installFromConda(spec) {
  if (isInstalled(spec) || !onPath("micromamba")) return;
  console.error(`Installing ${spec} with micromamba`);
  const folder = condaFolder(spec);
  rmSync(folder, { recursive: true, force: true });
  const from = ["--no-deps", "--override-channels", "--channel", "conda-forge", spec];
  const { status } = spawnSync("micromamba", ["create", "--yes", "--quiet", "--prefix", folder, ...from], {
    stdio: ["ignore", 2, 2],
  });
  if (status === 0) writeFileSync(path.join(folder, "installed"), "");
}

/** The tests that need these say so if they are missing. */
export function installProviderBuilds() {
  [...(findTerraform() ? [] : [TERRAFORM]), OPENTOFU, TERRAGRUNT, ...PROVIDER_BUILDS].forEach(
    installFromConda,
  );
}

/** The release with which the bundled repros were run. */
export function installPinnedTerraform() {
  installFromConda(TERRAFORM);
  return condaProgram(TERRAFORM, "terraform");
}
