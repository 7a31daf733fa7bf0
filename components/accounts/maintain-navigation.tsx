"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "../ui/link";

const SECTIONS = [
  { folder: "", label: "Inbox" },
  { folder: "records", label: "Records" },
  { folder: "sources", label: "Sources" },
  { folder: "providers", label: "Providers", adminOnly: true },
  { folder: "people", label: "People", adminOnly: true },
  { folder: "tokens", label: "Tokens" },
  { folder: "account", label: "Account" },
];

export function MaintainNavigation({ admin }: { admin: boolean }): ReactNode {
  const current = usePathname().split("/")[2] ?? "";
  return (
    <nav aria-label="Maintain" className="border-b bg-surface">
      <ul className="mx-auto flex max-w-7xl flex-wrap gap-x-1 px-2 py-1.5 sm:px-4">
        {SECTIONS.filter(({ adminOnly }) => admin || !adminOnly).map(({ folder, label }) => (
          <li key={folder}>
            <Link
              href={folder ? `/maintain/${folder}` : "/maintain"}
              aria-current={folder === current ? "page" : undefined}
              className="flex h-7 items-center rounded-md px-2 font-medium text-muted hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent"
            >
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
