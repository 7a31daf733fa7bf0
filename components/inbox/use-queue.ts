import { useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Inbox, Item, ListedItem } from "@/core/inbox/item";
import type { Decision } from "@/server/inbox/schemas";
import { inboxQuery, itemQuery } from "./queries";
import { useDecisions, type Decisions } from "./use-decisions";

type WithoutItems<T> = T extends unknown ? Omit<T, "items"> : never;
export type Verdict = WithoutItems<Decision>;

export interface Queue {
  list: UseQueryResult<Inbox>;
  items: ListedItem[];
  /** The item beside the list: the one that was picked, else the first. */
  currentId: string | null;
  picked: boolean;
  current: UseQueryResult<Item>;
  pick(id: string | null): void;
  step(by: 1 | -1): void;
  selection: ListedItem[];
  toggle(id: string): void;
  toggleAll(): void;
  /** What a decision applies to: the selection, else the current item. */
  targets: ListedItem[];
  decide(verdict: Verdict): void;
  decisions: Decisions;
}

const STATE_AFTER: Partial<Record<Verdict["decision"], string>> = {
  reopen: "open",
  "needs-information": "needs-information",
};

function leavesList({ decision }: Verdict, { state }: ListedItem): boolean {
  return decision !== "assign" && decision !== "move" && STATE_AFTER[decision] !== state;
}

export function useQueue(filters: string, firstId: string | null): Queue {
  const client = useQueryClient();
  const [pickedId, pick] = useState(firstId);
  const [selected, setSelected] = useState<readonly string[]>([]);
  const decisions = useDecisions(pick);
  const list = useQuery(inboxQuery(filters));
  const items = list.data?.items.filter(({ id }) => !decisions.leaving.has(id)) ?? [];

  const currentId = pickedId ?? items[0]?.id ?? null;
  const index = items.findIndex(({ id }) => id === currentId);
  const current = useQuery({ ...itemQuery(currentId ?? ""), enabled: currentId !== null });
  const nextId = items[index + 1]?.id;
  useEffect(() => {
    if (nextId) void client.prefetchQuery(itemQuery(nextId));
  }, [client, nextId]);

  const selection = items.filter(({ id }) => selected.includes(id));
  const shown = current.data ?? items[index];
  const targets = selection.length > 0 ? selection : shown ? [shown] : [];

  function decide(verdict: Verdict): void {
    const ids = targets.map(({ id }) => id);
    const leaves = targets.every((item) => leavesList(verdict, item));
    if (ids.length === 0) return;
    if (leaves && pickedId && ids.includes(pickedId)) {
      const stays = ({ id }: ListedItem): boolean => !ids.includes(id);
      pick((items.slice(index + 1).find(stays) ?? items.findLast(stays))?.id ?? null);
    }
    if (verdict.decision === "move") pick(null);
    setSelected([]);
    decisions.decide({ ...verdict, items: ids }, leaves);
  }

  return {
    list,
    items,
    currentId,
    picked: pickedId !== null,
    current,
    pick,
    step: (by) => pick(items[index + by]?.id ?? currentId),
    selection,
    toggle: (id) =>
      setSelected((ids) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id])),
    toggleAll: () => setSelected(selection.length === items.length ? [] : items.map(({ id }) => id)),
    targets,
    decide,
    decisions,
  };
}
