import type { ReactNode } from "react";

interface EmptyStateProps {
  title: string;
  icon?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ title, icon, actions, children }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2 rounded-lg border border-dashed border-line-strong/50 px-6 py-12 text-center">
      {icon && <div className="mb-1 rounded-full bg-sunken p-3 text-muted [&_svg]:size-5">{icon}</div>}
      <p className="max-w-full text-base font-semibold">{title}</p>
      {children && <div className="max-w-md leading-relaxed text-muted">{children}</div>}
      {actions && <div className="mt-3 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  );
}
