import type { CompactRecord } from "@/core/catalog/catalog";
import { isLiveBug } from "@/core/catalog/resolution";
import { SEVERITIES } from "@/core/catalog/vocabulary";
import { matchesAnyType } from "@/core/catalog/type-pattern";
import { compareText } from "@/core/text/compare-text";
import { carries, isClean, statusAt } from "./status";

export type Advisable = Pick<CompactRecord, "id" | "resourceTypes" | "severity" | "resolution" | "versions">;

/** The bugs of these resource types, worst first. No types means all. */
export function bugsOf<T extends Advisable>(records: readonly T[], types: readonly string[]): T[] {
  return records
    .filter(isLiveBug)
    .filter(
      (record) => types.length === 0 || types.some((type) => matchesAnyType(record.resourceTypes, type)),
    )
    .sort(
      (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || compareText(a.id, b.id),
    );
}

/** The bugs that `from` is known not to have, and that `to` has or has no known fix for. */
export function broughtBy<T extends Advisable>(bugs: readonly T[], from: string, to: string): T[] {
  return bugs.filter(({ versions }) => carries(versions, to) && isClean(statusAt(versions, from)));
}

/** One bug of a severity outweighs any number of milder ones. */
function compareHarm(a: readonly Advisable[], b: readonly Advisable[]): number {
  for (const severity of SEVERITIES) {
    const count = (bugs: readonly Advisable[]): number =>
      bugs.filter((bug) => bug.severity === severity).length;
    if (count(a) !== count(b)) return count(a) - count(b);
  }
  return 0;
}

export interface Choice<T> {
  version: string;
  brings: T[];
}

/** The lowest candidate that brings no bug, else the lowest of the least harmful. */
export function chooseRelease<T extends Advisable>(
  candidates: readonly string[],
  bugs: readonly T[],
  from: string,
): Choice<T> | null {
  const absent = bugs.filter(({ versions }) => isClean(statusAt(versions, from)));
  let best: Choice<T> | null = null;
  for (const version of candidates) {
    const brings = absent.filter(({ versions }) => carries(versions, version));
    if (!best || compareHarm(brings, best.brings) < 0) best = { version, brings };
    if (brings.length === 0) break;
  }
  return best;
}

export interface BugEffects<T> {
  fixed: T[];
  introduced: T[];
  remaining: T[];
  unknown: T[];
  /** Of `remaining` and `unknown`, those that were first seen after `from`, which may not have them. */
  mayBring: T[];
  /** Of `fixed` and `unknown`, those where the evidence does not reach one end of the move. */
  mayFix: T[];
}

function listsFor({ versions }: Advisable, from: string, to: string): (keyof BugEffects<never>)[] {
  const [before, after] = [statusAt(versions, from), statusAt(versions, to)];
  const [had, has] = [carries(versions, from), carries(versions, to)];
  if (isClean(after)) return isClean(before) ? [] : had ? ["fixed"] : ["fixed", "mayFix"];
  if (isClean(before) && has) return ["introduced"];
  const list = after === "affected" ? "remaining" : "unknown";
  return had === has ? [list] : [list, has ? "mayBring" : "mayFix"];
}

/** What a move does to each bug. Their order is kept. */
export function effectsOfMove<T extends Advisable>(
  bugs: readonly T[],
  from: string,
  to: string,
): BugEffects<T> {
  const effects: BugEffects<T> = {
    fixed: [],
    introduced: [],
    remaining: [],
    unknown: [],
    mayBring: [],
    mayFix: [],
  };
  for (const bug of bugs) for (const list of listsFor(bug, from, to)) effects[list].push(bug);
  return effects;
}
