import { compareVersions, stableVersions } from "../versions/order";

/** The stable releases strictly between two, in order from the first towards the second. */
export function releasesBetween(releases: readonly string[], from: string, to: string): string[] {
  const inside = stableVersions([...new Set(releases)].map((version) => ({ version }))).filter(
    (version) => compareVersions(version, from) * compareVersions(version, to) < 0,
  );
  return compareVersions(from, to) < 0 ? inside : inside.reverse();
}
