import { build } from "esbuild";
import { buildCli } from "./build-cli";

await buildCli();
await build({
  entryPoints: ["server/diagnose/worker.ts"],
  outfile: "dist/diagnose-worker.mjs",
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "error",
});
