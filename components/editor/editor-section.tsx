import type { ReactNode } from "react";

interface EditorSectionProps {
  title: string;
  description: ReactNode;
  children: ReactNode;
}

export function EditorSection({ title, description, children }: EditorSectionProps): ReactNode {
  return (
    <section aria-label={title} className="grid gap-x-10 gap-y-4 py-6 lg:grid-cols-[14rem_minmax(0,1fr)]">
      <div className="space-y-1 self-start lg:sticky lg:top-20">
        <h2 className="text-base font-semibold">{title}</h2>
        <p className="leading-relaxed text-muted">{description}</p>
      </div>
      <div className="min-w-0 space-y-4">{children}</div>
    </section>
  );
}
