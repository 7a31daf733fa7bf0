import { Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { ExternalLink } from "../ui/link";
import { counted } from "@/core/text/wording";
import { KeyHint } from "./key-hint";
import { ReplyButton } from "./reply-button";
import { canUndo, type Decisions, type Done } from "./use-decisions";
import { useShortcuts } from "./use-shortcuts";

const VERBS: Record<Done["decision"], string> = {
  accept: "Accepted",
  merge: "Merged",
  "not-a-bug": "Closed as not a bug",
  "needs-information": "Waiting for information",
  dismiss: "Dismissed",
  assign: "Assigned",
  move: "Moved",
  reopen: "Reopened",
  undo: "Undone",
};

function sentence({ decision, items }: Done): string {
  const toWrite = decision === "accept" ? items.filter(({ state }) => state === "confirmed").length : 0;
  const subject = items.length === 1 ? items[0]?.title : counted(items.length, "item");
  return `${VERBS[decision]}: ${subject}${toWrite > 0 ? `, with ${toWrite} to write up` : ""}`;
}

/** What the last decision did, with its reply and its undoing. */
export function OutcomeBar({
  decisions: { done, refusal, undo, retry, clear },
}: {
  decisions: Decisions;
}): ReactNode {
  const only = done?.items.length === 1 ? done.items[0] : undefined;
  useShortcuts({ u: undo });
  const close = (
    <Button variant="ghost" size="sm" aria-label="Close this message" onClick={clear}>
      <X />
    </Button>
  );
  const bar = "card pointer-events-auto flex max-w-3xl items-center gap-x-2 py-1.5 pr-1.5 pl-3 shadow-lg";
  return (
    <div className="pointer-events-none fixed inset-x-4 bottom-4 z-40 m-0 flex flex-col items-center gap-2">
      {refusal && (
        <div role="alert" className={`${bar} border-danger`}>
          <p className="min-w-0 text-danger">Nothing was changed. {refusal}</p>
          {retry && (
            <Button size="sm" onClick={retry}>
              Try again
            </Button>
          )}
          {close}
        </div>
      )}
      <div role="status" className="flex max-w-full justify-center">
        {done && (
          <div className={`${bar} min-w-0 flex-wrap border-line-strong`}>
            <p className="max-w-full min-w-0 truncate sm:max-w-80">{sentence(done)}</p>
            {only?.reply && only.state !== "open" && (
              <span className="flex items-center gap-1 text-xs text-muted">
                <ReplyButton key={only.id} reply={only.reply} shortcut="r" />
                {only.url && (
                  <ExternalLink href={only.url} target="_blank" className="link ml-2">
                    Open the thread
                  </ExternalLink>
                )}
              </span>
            )}
            {canUndo(done) && (
              <Button variant="ghost" size="sm" aria-keyshortcuts="u" onClick={undo}>
                <Undo2 />
                Undo
                <KeyHint>u</KeyHint>
              </Button>
            )}
            {!refusal && close}
          </div>
        )}
      </div>
    </div>
  );
}
