import type { VersionEvent } from "@/core/catalog/record";
import { isPrerelease } from "@/core/versions/order";

type Holding = readonly { version: string; commit: string | null }[];

/**
 * The events that tell where a fix is: its first release, the first stable one where that is a
 * prerelease, and the same again after each later release that lacks it.
 */
export function fixEvents(releases: Holding, repositoryUrl: string | null): VersionEvent[] {
  const events: VersionEvent[] = [];
  let state: "lacks" | "prerelease" | "stable" = "lacks";
  for (const { version, commit } of releases) {
    if (commit === null) {
      const note = "The tag lacks the fix that a lower version has: it branched earlier, or reverts it.";
      if (state !== "lacks")
        events.push({ event: "introduced", version, evidence: "source", url: null, note });
      state = "lacks";
    } else if (state === "lacks" || (state === "prerelease" && !isPrerelease(version))) {
      const url = repositoryUrl && `${repositoryUrl.replace(/(\.git)?\/?$/, "")}/commit/${commit}`;
      const note = `The tag contains commit ${commit.slice(0, 9)}.`;
      events.push({ event: "fixed", version, evidence: "source", url, note });
      state = isPrerelease(version) ? "prerelease" : "stable";
    }
  }
  return events;
}
