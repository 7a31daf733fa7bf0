import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";

export function ResumedWork({ discard, className }: { discard: () => void; className?: string }): ReactNode {
  return (
    <Notice role="status" className={className}>
      <div className="flex flex-wrap items-start justify-between gap-2">
        <p>This is what you typed here earlier. It is not saved yet.</p>
        <Button size="sm" onClick={() => window.confirm("Discard what you typed?") && discard()}>
          Discard my changes
        </Button>
      </div>
    </Notice>
  );
}
