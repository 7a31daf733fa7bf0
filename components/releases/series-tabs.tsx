import type { ReactNode } from "react";
import { Link } from "../ui/link";
import { queryHref } from "../ui/query-href";
import type { Series } from "./series";

export function SeriesTabs({
  path,
  choices,
  current,
}: {
  path: string;
  choices: Series[];
  current: Series;
}): ReactNode {
  if (choices.length < 2) return null;
  return (
    <nav
      aria-label="Releases shown"
      className="inline-flex flex-wrap gap-0.5 rounded-lg border bg-sunken p-0.5"
    >
      {choices.map((series) => (
        <Link
          key={series.label}
          href={queryHref(path, { series: series.key })}
          scroll={false}
          aria-current={series === current || undefined}
          className="rounded-md border border-transparent px-3 py-1 font-medium text-muted hover:text-ink aria-[current]:border-line-strong aria-[current]:bg-surface aria-[current]:text-ink"
        >
          {series.label}
        </Link>
      ))}
    </nav>
  );
}
