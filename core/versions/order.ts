import SemVer from "semver/classes/semver.js";

/** Only what can be put in order: numbers that are exact, and no empty part in a prerelease. */
export const VERSION = /^\d{1,9}\.\d{1,9}\.\d{1,9}(-[0-9A-Za-z-]{1,30}(\.[0-9A-Za-z-]{1,30}){0,4})?$/;

const MAX_REMEMBERED = 20_000;
const parsed = new Map<string, SemVer>();

function semver(version: string): SemVer {
  let known = parsed.get(version);
  if (!known) {
    if (parsed.size >= MAX_REMEMBERED) parsed.clear();
    known = new SemVer(version, { loose: true });
    parsed.set(version, known);
  }
  return known;
}

/** A whole version as people type it (`v1.78.0`), in its plain form. `1.78` is not one. */
export function parseVersion(text: string): string | null {
  const version = text.trim().replace(/^v/i, "");
  return VERSION.test(version) ? version : null;
}

/** By version, never by date: IBM tagged 1.77.0-beta0 before 1.76.3. */
export function compareVersions(a: string, b: string): number {
  return a === b ? 0 : semver(a).compare(semver(b));
}

export function isPrerelease(version: string): boolean {
  return version.includes("-");
}

export function majorOf(version: string): number {
  return semver(version).major;
}

export function stableVersions(releases: readonly { version: string }[]): string[] {
  return releases
    .map(({ version }) => version)
    .filter((version) => !isPrerelease(version))
    .sort(compareVersions);
}
