import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { mirrorBuilds } from "@/server/terraform/mirror-builds";

/**
 * Puts one build of a mirror into another, under the host where the tool will look for it.
 * So OpenTofu can use a mirror that Terraform made. False if the mirror lacks the release.
 */
export function linkBuild(mirror: string, address: string, release: string, into: string): boolean {
  const filedUnder = mirrorBuilds(mirror, address.split("/").slice(-2).join("/")).get(release);
  if (filedUnder === undefined) return false;
  const from = path.resolve(mirror, filedUnder);
  // Terraform follows a link only at the last level: a platform's folder, or a zip file.
  const packages = readdirSync(from).flatMap((name) => {
    if (name === release) return readdirSync(path.join(from, name)).map((platform) => `${name}/${platform}`);
    return name.includes(`_${release}_`) && name.endsWith(".zip") ? name : [];
  });
  for (const name of packages) {
    const link = path.join(into, address, name);
    mkdirSync(path.dirname(link), { recursive: true });
    rmSync(link, { force: true });
    symlinkSync(path.join(from, name), link);
  }
  return true;
}
