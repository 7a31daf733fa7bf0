import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, existsSync, rmSync } from "node:fs";
import path from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { BUNDLE_FILE } from "@/server/bundle/bundle-file";
import { GRAMMAR_FILE, grammarInCheckout } from "@/server/hcl/wasm-files";
import { buildWorker, BUNDLED_AS } from "./build-worker";

/** Packages that find files of their own at run time, or that the portal's pages load too. */
export const EXTERNAL = [
  "next",
  "pg",
  "pg-boss",
  "pino",
  "piscina",
  "@prisma/*",
  "@electric-sql/*",
  "pglite-prisma-adapter",
  "better-auth",
  "web-tree-sitter",
];

const COMMON: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20",
  external: EXTERNAL,
  alias: BUNDLED_AS,
  logLevel: "warning",
};

/** Keeps the other commands, and the YAML and schema libraries of the ignore file, out of the bundle. */
const onlyDiagnose: Plugin = {
  name: "only-diagnose",
  setup({ onResolve }) {
    onResolve({ filter: /\/(commands\/[\w-]+|ignore-file)$/ }, ({ path: name, kind }) =>
      kind === "dynamic-import" && !name.endsWith("/diagnose")
        ? { path: `./${path.basename(name)}.cjs`, external: true }
        : null,
    );
  },
};

/** Commander loads `child_process` for subcommands that are programs, of which `kba` has none. That takes several milliseconds. */
const lazySpawn: Plugin = {
  name: "lazy-spawn",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      importer.split(path.sep).includes("commander") ? { path: "spawn", namespace: "lazy" } : null,
    );
    onLoad({ filter: /^spawn$/, namespace: "lazy" }, () => ({
      contents: 'exports.spawn = (...args) => require("node:child_process").spawn(...args);',
    }));
  },
};

/** The launcher keeps what these runs compile. A plan, an error and a crash each take another way through the code. */
function fillCodeCache(dist: string): void {
  const pastes = [
    ["cases/atracker-replaced.txt", "plans/aws-cascade-vpc-cidr/plan.txt", "plans/drift/plan.json"],
    [
      "cases/guides/already-exists.txt",
      "cases/guides/expired-token.txt",
      "cases/schema/aws-eip-vpc-removed.txt",
    ],
    ["cases/ibm-3081.txt"],
  ];
  for (const paste of pastes) {
    const files = paste.map((sample) => path.join("test/fixtures", sample));
    const args = ["diagnose", ...files, "--chdir", "test/fixtures/plans/apply-then-artifacts"];
    spawnSync(process.execPath, [path.join(dist, "kba.cjs"), ...args], {
      env: { ...process.env, KBA_SERVER: "", KBA_DATA_DIR: dist, KBA_FILL_CODE_CACHE: "1" },
    });
  }
}

/** The launcher and all that it runs, but for the portal's worker. */
export async function bundleCommands(dist: string, plugins: Plugin[] = []): Promise<void> {
  const outdir = path.join(dist, "cli");
  rmSync(outdir, { recursive: true, force: true });
  await build({
    ...COMMON,
    entryPoints: ["cli/main.ts"],
    outdir,
    format: "esm",
    splitting: true,
    plugins,
    // Bundled CommonJS packages call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
  await build({
    ...COMMON,
    entryPoints: { diagnose: "cli/main.ts", "ignore-file": "cli/diagnose/ignore-file.ts" },
    outdir,
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    supported: { "dynamic-import": false },
    minifyWhitespace: true,
    plugins: [onlyDiagnose, lazySpawn, ...plugins],
  });
  copyFileSync("cli/launch.cjs", path.join(dist, "kba.cjs"));
  copyFileSync(grammarInCheckout(), path.join(dist, GRAMMAR_FILE));
  chmodSync(path.join(dist, "kba.cjs"), 0o755);
  // With content that is not valid there is no catalog, and `kba lint` must still run to say why.
  if (existsSync(path.join(dist, BUNDLE_FILE))) fillCodeCache(dist);
}

export async function buildCli(dist = "dist"): Promise<void> {
  await buildWorker(dist);
  await bundleCommands(dist);
}
