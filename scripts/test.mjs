import { buildEverything } from "./build-steps.mjs";
import { install } from "./install.mjs";
import generateClient from "./prisma-client.mjs";
import { runTool } from "./run-tool.mjs";
import { installMissing, installProviderBuilds } from "./system-programs.mjs";

/** `npm test` runs every step, cheapest first. `npm test -- types unit` runs only those. */
const STEPS = {
  format: () => runTool("prettier", ["--check", "--log-level", "warn", "."]),
  types: () => runTool("tsc", []),
  lint: () => runTool("eslint", ["--max-warnings", "0", "."]),
  records: () => runTool(process.execPath, ["scripts/launch.mjs", "lint"]),
  unit() {
    // `kba verify` brings up loopback in its network namespace with `ip`.
    installMissing(["postgresql", ...(process.platform === "linux" ? ["iproute2"] : [])]);
    installProviderBuilds();
    runTool("vitest", ["run"]);
  },
  async browser() {
    installMissing(["postgresql", "chromium"]);
    await buildEverything();
    runTool("playwright", ["test"]);
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(STEPS, name));
if (unknown) {
  console.error(`kba: there is no step "${unknown}". The steps are ${Object.keys(STEPS).join(", ")}.`);
  process.exit(1);
}

install();
await generateClient();
for (const [name, step] of Object.entries(STEPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const started = Date.now();
  console.error(`\n== ${name}`);
  await step();
  console.error(`== ${name} passed in ${Math.round((Date.now() - started) / 1000)} s`);
}
