import { type ReactNode, useRef } from "react";
import type { Inbox } from "@/core/inbox/item";
import { isUndecided, ITEM_KINDS, ITEM_STATES } from "@/core/inbox/vocabulary";
import { Input, Select } from "../ui/field";
import { KIND_LABELS, STATE_LABELS } from "./labels";
import { useShortcuts } from "./use-shortcuts";

export const FILTER_NAMES = ["state", "q", "kind", "assignee", "provider", "cursor"] as const;
export type SetFilter = (name: (typeof FILTER_NAMES)[number], value: string) => void;

interface InboxFiltersProps {
  filters: URLSearchParams;
  set: SetFilter;
  counts: Inbox["counts"] | undefined;
  providers: string[];
}

export function InboxFilters({ filters, set, counts, providers }: InboxFiltersProps): ReactNode {
  const search = useRef<HTMLInputElement>(null);
  useShortcuts({ "/": () => search.current?.focus() });

  function choice(
    name: "kind" | "assignee" | "provider",
    label: string,
    any: string,
    options: string[][],
  ): ReactNode {
    return (
      <Select
        aria-label={label}
        value={filters.get(name) ?? ""}
        onChange={(event) => set(name, event.target.value)}
        className="h-8! flex-1 basis-34 sm:basis-24"
      >
        <option value="">{any}</option>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text ?? value}
          </option>
        ))}
      </Select>
    );
  }

  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <div role="group" aria-label="State" className="flex flex-wrap gap-0.5">
        {ITEM_STATES.map((state) => (
          <button
            key={state}
            type="button"
            aria-pressed={state === (filters.get("state") ?? "open")}
            onClick={() => set("state", state === "open" ? "" : state)}
            className="h-8 rounded-md border border-transparent px-2 font-medium whitespace-nowrap text-muted hover:text-ink aria-pressed:border-line-strong aria-pressed:bg-surface aria-pressed:text-ink"
          >
            {STATE_LABELS[state]}
            {isUndecided(state) && counts && (
              <span className="font-normal tabular-nums"> {counts[state]}</span>
            )}
          </button>
        ))}
      </div>
      <form
        role="search"
        className="flex min-w-0 flex-[1_1_30rem] flex-wrap gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          set("q", search.current?.value.trim() ?? "");
          search.current?.blur();
        }}
      >
        <Input
          ref={search}
          key={filters.get("q")}
          type="search"
          aria-label="Search titles"
          placeholder="Search"
          defaultValue={filters.get("q") ?? ""}
          onChange={(event) => event.target.value === "" && filters.has("q") && set("q", "")}
          onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
          className="h-8! flex-1 basis-full sm:basis-24"
        />
        {choice(
          "kind",
          "Kind",
          "Any kind",
          ITEM_KINDS.map((kind) => [kind, KIND_LABELS[kind]]),
        )}
        {choice("assignee", "Assignee", "Anyone's", [
          ["me", "Mine"],
          ["nobody", "Unassigned"],
        ])}
        {providers.length > 1 &&
          choice(
            "provider",
            "Provider",
            "Any provider",
            providers.map((source) => [source]),
          )}
      </form>
    </div>
  );
}
