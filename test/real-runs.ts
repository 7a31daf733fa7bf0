import { spawnSync } from "node:child_process";
import { findTerraform } from "@/scripts/system-programs.mjs";

export const terraform = findTerraform();

/** The flags with which `unshare` makes a network namespace here. */
export const unshare = ["-n", "-rn"].find((flags) => spawnSync("unshare", [flags, "true"]).status === 0);

/** Tests that run a provider are skipped where something that they need is missing, but never in CI. */
export function realRuns(subject: string, needs: Record<string, unknown>) {
  const all = { "terraform or tofu": terraform, "a network namespace (unshare -n)": unshare, ...needs };
  const missing = Object.entries(all).flatMap(([name, found]) => (found ? [] : name));
  const isSkipped = missing.length > 0 && !process.env.CI;
  if (isSkipped) {
    const advice = "`npm test` installs programs and builds if micromamba is on PATH";
    process.stderr.write(`Skipping the tests on ${subject}. They need ${missing.join("; ")}. ${advice}.\n`);
  }
  return { isSkipped, missing };
}
