import type { ReactNode } from "react";

export function Spinner(): ReactNode {
  return (
    <span
      aria-hidden
      className="inline-block size-3.5 shrink-0 animate-spin rounded-full border-2 border-current border-r-transparent"
    />
  );
}

/** Stands in for a list or a card while it loads. */
export function Loading({ label = "Loading", rows = 3 }: { label?: string; rows?: number }): ReactNode {
  return (
    <div role="status" className="card divide-y">
      <span className="sr-only">{label}</span>
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} className="animate-pulse space-y-2 p-4">
          <div className="h-3.5 w-2/3 rounded bg-line" />
          <div className="h-3 w-1/3 rounded bg-sunken" />
        </div>
      ))}
    </div>
  );
}
