import type { ReactNode } from "react";

export function DetailSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="min-w-0 space-y-2">
      <h3 className="text-xs font-semibold text-muted">{title}</h3>
      {children}
    </section>
  );
}
