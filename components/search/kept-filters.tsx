import type { ReactNode } from "react";

/** Carries the other filters through a form that changes one of them. */
export function KeptFilters({ filters }: { filters: Record<string, string | undefined> }): ReactNode {
  return Object.entries(filters).map(
    ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
  );
}
