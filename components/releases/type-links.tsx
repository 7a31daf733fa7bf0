import type { ReactNode } from "react";
import type { FacetCount } from "@/server/search/count-facets";
import { Disclosure } from "../ui/disclosure";
import { Link } from "../ui/link";
import { Section } from "../ui/page";

const FIRST_SHOWN = 24;

function Chips({ counts }: { counts: FacetCount[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-1.5">
      {counts.map(({ value, count }) => (
        <li key={value} className="min-w-0">
          <Link
            href={`/resources/${value}`}
            className="block rounded-md border bg-surface px-2 py-1 font-mono text-xs hover:border-line-strong"
          >
            {value} <span className="text-muted">{count}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function TypeLinks({ counts }: { counts: FacetCount[] }): ReactNode {
  if (counts.length === 0) return null;
  const rest = counts.slice(FIRST_SHOWN).sort((a, b) => a.value.localeCompare(b.value));
  return (
    <Section title="Resource types with records">
      <Chips counts={counts.slice(0, FIRST_SHOWN)} />
      {rest.length > 0 && (
        <Disclosure summary={`${rest.length} more`}>
          <Chips counts={rest} />
        </Disclosure>
      )}
    </Section>
  );
}
