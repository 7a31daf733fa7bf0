import { unlessFresh } from "./fingerprint.mjs";
import { unlinkExternals } from "./next-externals.mjs";
import generateClient from "./prisma-client.mjs";
import { runTool } from "./run-tool.mjs";

const SHARED = ["core", "server", "prisma/schema", "package.json", "package-lock.json", "tsconfig.json"];

function runScript(file) {
  runTool(process.execPath, ["--import", "tsx", `scripts/${file}`], { explainsItself: true });
}

export function buildCatalog() {
  const inputs = ["content", "core/catalog", "server/content", "scripts/build-catalog.ts"];
  return unlessFresh({ inputs, stamp: "dist/.stamps/catalog" }, () => runScript("build-catalog.ts"));
}

export async function buildCommand() {
  await generateClient();
  const inputs = [...SHARED, "cli", "scripts", "dist/catalog.json"];
  await unlessFresh({ inputs, stamp: "dist/.stamps/command" }, () => runScript("build-command.ts"));
}

export function buildPages() {
  const inputs = [
    ...SHARED,
    "app",
    "components",
    "public",
    "next.config.mjs",
    "postcss.config.mjs",
    "scripts/next-externals.mjs",
  ];
  return unlessFresh({ inputs, stamp: ".next/.stamp" }, () => {
    console.error("Building the pages, which takes a minute or two");
    runTool("next", ["build"], { quiet: true });
    unlinkExternals();
  });
}

export async function buildEverything() {
  await buildCatalog();
  await buildCommand();
  await buildPages();
}
