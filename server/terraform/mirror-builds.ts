import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { parseVersion } from "@/core/versions/order";
import { SetupError } from "./run-program";

export function namesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new SetupError(`${folder} is not a folder.`);
  return readdirSync(folder).sort();
}

/**
 * A provider's versions in a filesystem mirror, packed or unpacked, each with the address that it is
 * filed under. So OpenTofu can read a mirror that Terraform made, and the other way round.
 */
export function mirrorBuilds(mirror: string, source: string): Map<string, string> {
  const builds = new Map<string, string>();
  for (const host of namesIn(mirror)) {
    const folder = path.join(mirror, host, source);
    for (const name of existsSync(folder) ? namesIn(folder) : []) {
      const written = /^terraform-provider-.+_([^_]+)_[^_]+_[^_]+\.zip$/.exec(name)?.[1] ?? name;
      if (parseVersion(written) === written) builds.set(written, `${host}/${source}`);
    }
  }
  if (builds.size === 0) throw new SetupError(`${mirror} has no build in HOST/${source}.`);
  return builds;
}
