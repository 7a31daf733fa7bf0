import type { ReactNode } from "react";

export function SiteFooter(): ReactNode {
  return (
    <footer className="mt-12 border-t text-xs text-muted">
      <div className="mx-auto flex max-w-7xl flex-wrap justify-between gap-x-8 gap-y-2 px-4 py-5 sm:px-6">
        <p>A catalog lists what is known. Finding nothing here does not make a plan safe to apply.</p>
        <p className="flex gap-4">
          <a className="hover:text-ink hover:underline" href="/api/v1/openapi.json">
            API
          </a>
          <a className="hover:text-ink hover:underline" href="/api/v1/schema/record.json">
            Record schema
          </a>
        </p>
      </div>
    </footer>
  );
}
