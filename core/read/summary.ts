import type { Collector } from "./collector";
import type { ChangeAction } from "./observations";

/** What a `Plan:` line counts. Forgets and imports are left out: tools and versions differ on them. */
export interface Totals {
  add: number;
  change: number;
  destroy: number;
}

export function noTotals(): Totals {
  return { add: 0, change: 0, destroy: 0 };
}

export function count(totals: Totals, action: ChangeAction | null): void {
  if (action === "create" || action === "replace") totals.add += 1;
  if (action === "delete" || action === "replace") totals.destroy += 1;
  if (action === "update") totals.change += 1;
}

function spell({ add, change, destroy }: Totals): string {
  return `${add} to add, ${change} to change, ${destroy} to destroy`;
}

export function checkSummary(into: Collector, stated: Totals, shown: Totals): void {
  into.ended = true;
  if (spell(stated) === spell(shown)) return;
  into.disagree(`The plan's summary says ${spell(stated)}, but the paste shows ${spell(shown)}.`);
}
