import type { VersionEvent } from "../catalog/record";
import { compareVersions } from "../versions/order";

/** Where the outcome changes. */
export interface Boundary {
  good: string;
  bad: string;
  /** Releases between the two that could not be tried, oldest first. With any, the answer is a range. */
  untried: string[];
}

export function isFix({ good, bad }: Boundary): boolean {
  return compareVersions(bad, good) < 0;
}

export function boundarySentence(source: string, boundary: Boundary): string {
  const { good, bad, untried } = boundary;
  const [before, after, verb] = isFix(boundary) ? [bad, good, "ends"] : [good, bad, "starts"];
  if (untried.length === 0) return `It ${verb} in ${source} ${after}. The release before that is ${before}.`;
  return `It ${verb} after ${source} ${before}, and no later than ${after}. Not tried: ${untried.join(", ")}.`;
}

/** What a record of this fault may say. Only neighbours show that a release introduced it. */
export function eventsOf(boundary: Boundary): Pick<VersionEvent, "event" | "version">[] {
  const { good, bad, untried } = boundary;
  if (!isFix(boundary)) return [{ event: untried.length === 0 ? "introduced" : "seen", version: bad }];
  return [
    { event: "seen", version: bad },
    { event: "fixed", version: good },
  ];
}
