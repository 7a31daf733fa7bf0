import type { Release } from "../catalog/catalog";
import { parseVersion } from "../versions/order";

/** A version and an optional date on each line: typed, or pasted from `git tag`, a sheet or `releases.tsv`. */
export function readReleaseList(text: string): Release[] {
  const releases = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const [first, date = null, ...rest] = line.match(/[^\s,;"()]+/g) ?? [];
    if (first === undefined || first.toLowerCase() === "version") return [];
    const version = parseVersion(first);
    if (!version) throw new Error(`Line ${index + 1}: "${first}" is not a whole version, such as 1.78.0.`);
    if (rest.length > 0 || (date !== null && !/^\d{4}-\d\d-\d\d$/.test(date))) {
      throw new Error(
        `Line ${index + 1}: give one version a line, and after it only a date such as 2025-04-28.`,
      );
    }
    return [{ version, date }];
  });
  if (releases.length === 0) throw new Error("Name at least one release.");
  return releases;
}
