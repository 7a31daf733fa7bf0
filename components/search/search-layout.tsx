"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Filters } from "@/server/search/search-query";
import type { SearchResult } from "@/server/search/search-records";
import { Disclosure } from "../ui/disclosure";
import { FilterPanel } from "./filter-panel";
import { SearchForm } from "./search-form";

interface SearchLayoutProps {
  /** Those that are applied. Each answer from the server brings a new object. */
  filters: Filters;
  counts: SearchResult["counts"];
  /** The results. */
  children: ReactNode;
}

/** The search box and the filters around the results. What is typed in a filter goes with the next search. */
export function SearchLayout({ filters, counts, children }: SearchLayoutProps): ReactNode {
  const [draft, setDraft] = useState({ of: filters, typed: filters });
  const typed = draft.of === filters ? draft.typed : filters;
  const folded = useRef<HTMLDetailsElement>(null);
  const shown = useRef(filters);

  // On a phone the filters lie above the results, so they fold away once one is chosen.
  useEffect(() => {
    const details = folded.current;
    if (shown.current !== filters && details?.open) {
      if (details.contains(document.activeElement)) details.querySelector("summary")?.focus();
      details.open = false;
      window.scrollTo({ top: 0 });
    }
    shown.current = filters;
  }, [filters]);

  const panel = (
    <FilterPanel
      filters={filters}
      typed={typed}
      counts={counts}
      onType={(name, value) => setDraft({ of: filters, typed: { ...typed, [name]: value } })}
    />
  );
  return (
    <div className="flex items-start gap-8">
      <div className="min-w-0 flex-1 space-y-3">
        <SearchForm
          filters={typed}
          path="/issues"
          label="Search known issues"
          placeholder="A resource type, attribute, error phrase or issue number"
        />
        <Disclosure ref={folded} summary="Filters" className="lg:hidden">
          {panel}
        </Disclosure>
        {children}
      </div>
      <aside aria-label="Filters" className="hidden w-60 shrink-0 lg:block">
        {panel}
      </aside>
    </div>
  );
}
