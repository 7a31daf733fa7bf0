import type { ReactNode } from "react";

/** Beside a button's label. The button's `aria-keyshortcuts` tells a screen reader. */
export function KeyHint({ children }: { children: string }): ReactNode {
  return (
    <kbd
      aria-hidden
      className="hidden min-w-4 rounded border border-current/30 px-0.5 text-center font-mono text-[0.6875rem] leading-3.5 font-normal lg:inline-block"
    >
      {children}
    </kbd>
  );
}
