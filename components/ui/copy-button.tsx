"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button, type ButtonLook } from "./button";
import { classNames } from "./class-names";

interface CopyButtonProps extends ButtonLook {
  text: string;
  label?: string;
  /** Tells several buttons apart for a screen reader: "Copy main.tf". */
  subject?: string;
}

export function CopyButton({
  text,
  label = "Copy",
  subject,
  className,
  ...look
}: CopyButtonProps): ReactNode {
  const [outcome, setOutcome] = useState<"Copied" | "Select the text to copy it" | null>(null);

  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(null), 2500);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // Browsers withhold the clipboard from pages served over plain HTTP.
      setOutcome("Select the text to copy it");
    }
  }

  return (
    <Button
      variant="ghost"
      size="sm"
      className={classNames("needs-script relative", className)}
      onClick={() => void copy()}
      {...look}
    >
      {outcome === "Copied" ? <Check /> : <Copy />}
      <span aria-live="polite">{outcome ?? label}</span>
      {subject && <span className="sr-only">{subject}</span>}
    </Button>
  );
}
