import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "./button";

interface PagerProps {
  label: string;
  previous: string | null;
  next: string | null;
  /** Where the reader is, such as "26 to 50 of 240". */
  children?: ReactNode;
}

export function Pager({ label, previous, next, children }: PagerProps): ReactNode {
  if (!previous && !next) return null;
  return (
    <nav aria-label={label} className="flex items-center gap-2">
      <p className="mr-auto text-muted tabular-nums">{children}</p>
      {previous && (
        <ButtonLink href={previous} rel="prev">
          <ChevronLeft />
          Previous
        </ButtonLink>
      )}
      {next && (
        <ButtonLink href={next} rel="next">
          Next
          <ChevronRight />
        </ButtonLink>
      )}
    </nav>
  );
}
