import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

/** Folded content. It opens without JavaScript. */
export function Disclosure({
  summary,
  children,
  ...props
}: { summary: ReactNode } & ComponentProps<"details">): ReactNode {
  return (
    <details {...props}>
      <summary className="flex min-h-7 list-none items-center gap-1 rounded font-medium text-muted hover:text-ink [&::-webkit-details-marker]:hidden">
        <ChevronRight className="size-4 shrink-0 transition-transform [[open]>summary>&]:rotate-90" />
        <span className="min-w-0">{summary}</span>
      </summary>
      <div className="pt-2">{children}</div>
    </details>
  );
}
