import type { ReactNode } from "react";

/** Styles the plain `thead`, `tbody`, `th` and `td` inside it, and scrolls sideways on a phone. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div role="region" aria-label={label} tabIndex={0} className="card relative overflow-x-auto">
      <table className="w-full text-left [&_:is(td,th)]:px-3 [&_:is(td,th)]:py-2 [&_tbody_tr]:border-t [&_th]:font-medium [&_thead]:text-xs [&_thead]:whitespace-nowrap [&_thead]:text-muted">
        {children}
      </table>
    </div>
  );
}
