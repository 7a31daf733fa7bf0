"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

const SECTIONS = [
  { href: "/", label: "Diagnose", folders: [""] },
  { href: "/issues", label: "Issues", folders: ["issues"] },
  { href: "/guides", label: "Guides", folders: ["guides"] },
  { href: "/upgrade", label: "Upgrade", folders: ["upgrade"] },
  { href: "/providers", label: "Providers", folders: ["providers", "resources"] },
  { href: "/patterns", label: "Patterns", folders: ["patterns"] },
];

export function SiteNavigation(): ReactNode {
  const folder = usePathname().split("/")[1] ?? "";
  return (
    <nav aria-label="Main" className="order-last -mx-2 w-[calc(100%+1rem)] md:order-none md:mx-0 md:w-auto">
      <ul className="flex flex-wrap justify-between md:gap-1">
        {SECTIONS.map(({ href, label, folders }) => (
          <li key={href}>
            <Link
              href={href}
              prefetch={false}
              aria-current={folders.includes(folder) ? "page" : undefined}
              className="flex h-10 items-center border-b-2 border-transparent px-1 pt-0.5 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink max-[27rem]:text-xs sm:px-2 md:h-13 md:px-2.5"
            >
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
