import Link from "next/link";
import type { ReactNode } from "react";
import { AccountMenu } from "../accounts/account-menu";
import { SiteNavigation } from "./site-navigation";
import { ThemeToggle } from "./theme-toggle";

export function SiteHeader(): ReactNode {
  return (
    <header className="top-0 z-30 border-b bg-surface md:sticky">
      <div className="mx-auto flex max-w-7xl flex-wrap items-center gap-x-6 px-4 sm:px-6">
        <Link href="/" prefetch={false} className="flex h-12 items-center gap-2 font-semibold tracking-tight">
          <span aria-hidden className="size-6 bg-cover" style={{ backgroundImage: "url(/icon.svg)" }} />
          Known Before Apply
        </Link>
        <SiteNavigation />
        <div className="ml-auto flex items-center gap-1">
          <ThemeToggle />
          <AccountMenu />
        </div>
      </div>
    </header>
  );
}
