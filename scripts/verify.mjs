import { installPinnedTerraform } from "./system-programs.mjs";

/** `npm run verify`: `kba verify` on the bundled repros, with every program and build from conda-forge. */

const terraform = installPinnedTerraform();
if (!terraform) {
  console.error("kba: Terraform could not be installed. This needs micromamba on PATH.");
  process.exit(1);
}
process.argv.splice(2, 0, "verify", "--conda-forge", "--terraform", terraform);
await import("./launch.mjs");
