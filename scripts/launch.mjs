import { buildCatalog, buildCommand, buildPages } from "./build-steps.mjs";
import { install } from "./install.mjs";

/**
 * `kba` from a checkout: builds what the command needs if that is stale, then runs it in this process.
 *
 * The `start` script uses `exec` because a shell in between would swallow npm's SIGTERM and leave the
 * portal running. Its second half is for Windows, which has no `exec`.
 */

const args = process.argv.slice(2);

install();
// Lint has to run on content that is too broken to build.
if (args[0] !== "lint") await buildCatalog();
await buildCommand();
if (args[0] === "serve" && !args.includes("--dev")) await buildPages();

// npm runs scripts in the checkout, but paths are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/kba.cjs");
