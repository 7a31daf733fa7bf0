import path from "node:path";

/** A `.tf.json` file that needs exactly these releases, by source. */
export function requirementsJson(releases: Record<string, string>): string {
  const required = Object.entries(releases).map(([source, release]) => [
    path.posix.basename(source),
    { source, version: `= ${release}` },
  ]);
  return JSON.stringify({ terraform: { required_providers: Object.fromEntries(required) } });
}
