import path from "node:path";

/** A path inside the package. The `kba` launcher says where that is; tests and scripts run from it. */
export function packagePath(...segments: string[]): string {
  return path.join(/* turbopackIgnore: true */ process.env.KBA_PACKAGE_DIR ?? process.cwd(), ...segments);
}
