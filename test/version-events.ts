import type { VersionEvent } from "@/core/catalog/record";

/** Events in short: `events("introduced 1.1.0", "fixed 1.2.0")`. */
export function events(...lines: string[]): VersionEvent[] {
  return lines.map((line) => {
    const [event, version] = line.split(" ");
    return { event, version, evidence: "source", url: null, note: null } as VersionEvent;
  });
}
