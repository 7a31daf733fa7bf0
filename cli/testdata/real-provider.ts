import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { buildCli } from "@/scripts/build-cli";
import { findOpenTofu } from "@/scripts/system-programs.mjs";
import { bundleLines } from "@/server/bundle/bundle-file";
import { cutCatalog } from "@/server/bundle/cut-parts";
import { onPath } from "@/server/terraform/run-program";
import { bundledCatalog } from "@/test/bundled-catalog";
import { realRuns, terraform } from "@/test/real-runs";
import { linkBuild } from "../releases/link-build";
import { openTool } from "../releases/tool";
import { installBuild } from "../verify/installer";
import { writeFiles } from "./installed-kba";

const RANDOM = "hashicorp/random";
export const BUILD_CACHE = path.resolve(".cache/programs/verify");
export const tofu = findOpenTofu();

export function needsRealProvider(subject: string) {
  return realRuns(subject, { micromamba: onPath("micromamba"), OpenTofu: tofu });
}

/** The command as it ships, with the catalog of the `random` provider, and a mirror of these releases of it. */
export function realProvider(releases: string[], missing: string[]) {
  const here = { package: "", mirror: "", registry: "", folder: "", temporary: "" };
  beforeAll(async () => {
    expect(missing).toEqual([]);
    mkdirSync(".cache", { recursive: true });
    here.package = path.resolve(mkdtempSync(".cache/kba-"));
    here.mirror = path.join(here.package, "mirror");
    const tool = await openTool(terraform);
    here.registry = tool.registry;
    for (const release of releases) {
      const build = await installBuild(RANDOM, release, { cache: BUILD_CACHE, condaForge: true, tool });
      linkBuild(build, `${tool.registry}/${RANDOM}`, release, here.mirror);
    }
    const { providers, records, facts } = bundledCatalog;
    const bundle = cutCatalog({ ...bundledCatalog, providers: providers.filter(({ source }) => source === RANDOM), records: records.filter(({ provider }) => provider === RANDOM), facts: facts.filter(({ provider }) => provider === RANDOM) });
    writeFiles(here.package, { "dist/catalog.bundle": [...bundleLines(bundle)].join("") });
    await buildCli(path.join(here.package, "dist"));
  }, 900_000);
  beforeEach(() => {
    here.folder = mkdtempSync(path.join(tmpdir(), "kba-work-"));
    here.temporary = mkdtempSync(path.join(tmpdir(), "k-"));
  });
  afterEach(() => {
    const left = readdirSync(here.temporary);
    for (const folder of [here.folder, here.temporary]) rmSync(folder, { recursive: true });
    expect(left).toEqual([]);
  });
  afterAll(() => rmSync(here.package, { recursive: true, force: true }));

  /** It does not block, so a test may serve it meanwhile. */
  function start(program: string, args: string[], env = {}) {
    const child = spawn(program, args, {
      cwd: here.folder,
      stdio: ["ignore", "pipe", "pipe"],
      env: { PATH: process.env.PATH, NODE_ENV: "production", HOME: here.package, CHECKPOINT_DISABLE: "1", KBA_DATA_DIR: here.package, ...env },
    });
    const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]).then(
      ([[status], stdout, stderr]) => ({ status, stdout, stderr, json: () => JSON.parse(stdout) }),
    );
    return Object.assign(ended, { child });
  }

  function kba(args: string[], env = {}) {
    return start(process.execPath, [path.join(here.package, "dist/kba.cjs"), ...args], { TMPDIR: here.temporary, ...env });
  }

  function script(name: string, body: string) {
    writeFileSync(path.join(here.package, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    return path.join(here.package, name);
  }
  return { here, start, kba, script, write: (files: Record<string, string>) => writeFiles(here.folder, files) };
}
