import type { Release } from "../catalog/catalog";
import { compareVersions, parseVersion } from "../versions/order";

function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));
}

/** A version and an optional date on each line: typed, or pasted from `git tag`, a sheet or `releases.tsv`. */
export function readReleaseList(text: string): Release[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const [first, date = null, ...rest] = line.match(/[^\s,;"()]+/g) ?? [];
    if (first === undefined || first.toLowerCase() === "version") return [];
    const version = parseVersion(first);
    if (!version) throw new Error(`Line ${index + 1}: "${first}" is not a whole version, such as 1.78.0.`);
    if (rest.length > 0 || (date !== null && !isDate(date))) {
      throw new Error(
        `Line ${index + 1}: give one version a line, and after it only a real date such as 2025-04-28.`,
      );
    }
    return [{ version, date }];
  });
}

/** As `releases.tsv`. */
export function writeReleaseList(releases: readonly Release[]): string {
  return `version\tdate\n${releases.map(({ version, date }) => `${version}\t${date ?? ""}\n`).join("")}`;
}

/** Those of `given` that `known` lacks, or has without a date. */
export function newsIn(given: readonly Release[], known: readonly Release[]): Release[] {
  const dates = new Map(known.map(({ version, date }) => [version, date]));
  return given.filter(({ version, date }) => !dates.has(version) || (date !== null && !dates.get(version)));
}

/** In version order. A known date stays. */
export function withReleases(known: readonly Release[], given: readonly Release[]): Release[] {
  const all = new Map([...known, ...newsIn(given, known)].map((release) => [release.version, release]));
  return [...all.values()].sort((a, b) => compareVersions(a.version, b.version));
}
