"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "./button";

interface DialogProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

/** The browser's own modal dialog, which traps focus, closes on Escape and returns focus. */
export function Dialog({ open, onOpenChange, title, description, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={() => open && onOpenChange(false)}
      className="m-auto w-[min(42rem,calc(100vw-2rem))] rounded-xl border bg-surface text-left text-ink shadow-2xl backdrop:bg-scrim"
    >
      {open && (
        <div className="relative space-y-4 p-5">
          <div className="space-y-1 pr-8">
            <h2 id={titleId} className="text-base font-semibold">
              {title}
            </h2>
            {description && <p className="text-muted">{description}</p>}
          </div>
          <div>{children}</div>
          <Button
            variant="ghost"
            size="icon"
            aria-label="Close"
            className="absolute top-3 right-3"
            onClick={() => onOpenChange(false)}
          >
            <X />
          </Button>
        </div>
      )}
    </dialog>
  );
}
