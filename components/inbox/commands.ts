import type { ListedItem } from "@/core/inbox/item";
import { isSubmission, isUndecided } from "@/core/inbox/vocabulary";
import type { Verdict } from "./use-queue";

export type Question = "merge" | "assign" | "move" | "reason";

export interface Command {
  key: string;
  label: string;
  does: { verdict: Verdict } | { ask: Question } | { go: string };
}

function acceptCommand(targets: readonly ListedItem[]): Command {
  const only = targets.length === 1 ? targets[0] : undefined;
  if (only && isSubmission(only.kind)) {
    return { key: "a", label: "Accept as a record", does: { go: `/maintain/records/new?item=${only.id}` } };
  }
  const label = targets.every(({ kind }) => kind === "conflict") ? "Take the bundled text" : "Accept";
  return { key: "a", label, does: { verdict: { decision: "accept" } } };
}

/** What may be done to all of these items at once. Buttons and keys both come from here. */
export function commandsFor(targets: readonly ListedItem[]): Command[] {
  if (targets.length === 0) return [];
  const all = (test: (item: ListedItem) => boolean): boolean => targets.every(test);
  const seen = Object.fromEntries(targets.map(({ id, decidedAt }) => [id, decidedAt]));
  const reopen: Command[] = all(({ state, kind }) => state !== "open" && kind !== "conflict")
    ? [{ key: "e", label: "Reopen", does: { verdict: { decision: "reopen", seen } } }]
    : [];
  if (!all(({ state }) => isUndecided(state))) return reopen;

  const submissions = all(({ kind }) => isSubmission(kind));
  const fromPeople = all(({ kind }) => kind !== "proposal" && kind !== "conflict");
  const commands: (Command | false)[] = [
    (targets.length === 1 || all(({ state }) => state !== "confirmed")) && acceptCommand(targets),
    submissions && { key: "m", label: "Merge", does: { ask: "merge" } },
    fromPeople && { key: "b", label: "Not a bug", does: { ask: "reason" } },
    fromPeople &&
      all(({ state }) => state !== "needs-information") && {
        key: "i",
        label: "Needs information",
        does: { verdict: { decision: "needs-information" } },
      },
    {
      key: "d",
      label: all(({ kind }) => kind === "conflict") ? "Keep ours" : "Dismiss",
      does: { verdict: { decision: "dismiss" } },
    },
    { key: "s", label: "Assign", does: { ask: "assign" } },
    submissions && { key: "v", label: "Move", does: { ask: "move" } },
  ];
  return [...commands.filter((command) => command !== false), ...reopen];
}
