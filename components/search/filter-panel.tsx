import { Check } from "lucide-react";
import Form from "next/form";
import type { ReactNode } from "react";
import type { FacetCount } from "@/server/search/count-facets";
import type { Filters } from "@/server/search/search-query";
import type { SearchResult } from "@/server/search/search-records";
import { Input } from "../ui/field";
import { Link } from "../ui/link";
import { queryHref } from "../ui/query-href";
import { FILTER_NAMES, type FilterName, VALUE_LABELS } from "./filter-labels";
import { KeptFilters } from "./kept-filters";

interface Choosing {
  /** Those that are applied. */
  filters: Filters;
  /** The same, with what has been typed in the boxes since. */
  typed: Filters;
  onType(name: FilterName, value: string): void;
}

interface GroupProps extends Choosing {
  name: FilterName;
  counts?: FacetCount[];
  /** Gives the group a box in which to type any value. */
  placeholder?: string;
}

function FilterGroup({ name, filters, typed, onType, counts = [], placeholder }: GroupProps): ReactNode {
  if (counts.length === 0 && !placeholder) return null;
  const labels = VALUE_LABELS[name];
  const order = Object.keys(labels ?? {});
  return (
    <div className="space-y-1">
      <h2 className="px-2 text-xs font-medium text-muted">{FILTER_NAMES[name]}</h2>
      {placeholder && (
        <Form action="/issues" prefetch={false} scroll={false} className="px-2 py-0.5">
          <KeptFilters filters={{ ...typed, [name]: undefined }} />
          <Input
            name={name}
            aria-label={FILTER_NAMES[name]}
            value={typed[name] ?? ""}
            onChange={(event) => onType(name, event.target.value)}
            placeholder={placeholder}
            autoComplete="off"
            enterKeyHint="search"
          />
        </Form>
      )}
      <ul>
        {counts
          .toSorted((a, b) => order.indexOf(a.value) - order.indexOf(b.value))
          .map(({ value, count }) => {
            const isChosen = filters[name] === value;
            return (
              <li key={value}>
                <Link
                  href={queryHref("/issues", { ...typed, [name]: isChosen ? undefined : value })}
                  aria-current={isChosen || undefined}
                  title={labels ? undefined : value}
                  className="flex h-7 items-center gap-1.5 rounded-md px-2 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:font-medium aria-[current]:text-accent"
                >
                  {isChosen && <Check className="size-3.5 shrink-0" />}
                  <span className={name === "resource" ? "truncate font-mono text-xs" : "truncate"}>
                    {labels?.[value] ?? value}
                  </span>{" "}
                  <span className="ml-auto text-xs text-muted tabular-nums">
                    {count.toLocaleString("en")}
                  </span>
                </Link>
              </li>
            );
          })}
      </ul>
    </div>
  );
}

export function FilterPanel({ counts, ...choosing }: Choosing & Pick<SearchResult, "counts">): ReactNode {
  return (
    <div className="-mx-2 space-y-5">
      <FilterGroup name="provider" {...choosing} counts={counts.provider} />
      <FilterGroup name="version" {...choosing} counts={counts.version} placeholder="Such as 1.77.1" />
      <FilterGroup name="severity" {...choosing} counts={counts.severity} />
      <FilterGroup name="resolution" {...choosing} counts={counts.resolution} />
      <FilterGroup name="symptom" {...choosing} counts={counts.symptom} />
      <FilterGroup name="resource" {...choosing} counts={counts.resource} placeholder="Any type" />
    </div>
  );
}
