import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { root, unlessFresh } from "./fingerprint.mjs";
import generateClient from "./prisma-client.mjs";
import { runTool } from "./run-tool.mjs";

const SHARED = [
  "core",
  "content/safe-words.json",
  "server",
  "prisma/schema",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
];

export function runScript(file, args = []) {
  runTool(process.execPath, ["--import", "tsx", `scripts/${file}`, ...args], { explainsItself: true });
}

export function buildCatalog() {
  const inputs = ["content", "core", "server/content", "server/bundle", "scripts/build-catalog.ts"];
  return unlessFresh({ inputs, stamp: "dist/.stamps/catalog" }, () => runScript("build-catalog.ts"));
}

export async function buildCommand() {
  await generateClient();
  const inputs = [...SHARED, "cli", "scripts", "dist/catalog.bundle"];
  await unlessFresh({ inputs, stamp: "dist/.stamps/command" }, () => runScript("build-command.ts"));
}

/** Such pages would work in this checkout, and fail once they are packed. */
function refuseLinkedPackages() {
  const folder = path.join(root, ".next/node_modules");
  const links = existsSync(folder) ? readdirSync(folder) : [];
  if (links.length === 0) return;
  throw new Error(
    `The pages load ${links.join(", ")} by a link that npm does not pack. See transpilePackages in next.config.mjs.`,
  );
}

export function buildPages() {
  const inputs = [
    ...SHARED,
    "app",
    "components",
    "public",
    "instrumentation.ts",
    "next.config.mjs",
    "postcss.config.mjs",
  ];
  return unlessFresh({ inputs, stamp: ".next/.stamp" }, () => {
    console.error("Building the pages, which takes a minute or two");
    runTool("next", ["build"], { quiet: true });
    refuseLinkedPackages();
  });
}

export async function buildEverything() {
  await buildCatalog();
  await buildCommand();
  await buildPages();
}
