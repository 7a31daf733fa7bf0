export interface Probe {
  version: string;
  outcome: "good" | "bad" | "skipped";
  /** What the plan showed, or why it says nothing. */
  reason: string;
}

/** Both ends, and one plan for each halving. A skipped release costs one more. */
export function plansNeeded(releasesBetween: number): number {
  return 2 + Math.ceil(Math.log2(releasesBetween + 1));
}

/**
 * The nearest good and bad releases that can be tried. `between` runs from the good end towards the bad one,
 * so the same search finds a start and a fix.
 */
export async function narrow(
  ends: { good: string; bad: string },
  between: readonly string[],
  probe: (version: string) => Promise<Probe>,
): Promise<{ good: string; bad: string }> {
  let { good, bad } = ends;
  let open = [...between];
  while (open.length > 0) {
    const middle = Math.floor(open.length / 2);
    const { version, outcome } = await probe(open[middle] as string);
    if (outcome === "good") [good, open] = [version, open.slice(middle + 1)];
    else if (outcome === "bad") [bad, open] = [version, open.slice(0, middle)];
    else open.splice(middle, 1);
  }
  return { good, bad };
}
