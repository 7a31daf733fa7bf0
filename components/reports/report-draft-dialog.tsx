"use client";

import { Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { BugReportDraft } from "@/core/report/draft";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { ReportForm, type ReportEdits } from "./report-form";

interface ReportDraftDialogProps {
  draft: BugReportDraft | undefined;
  edits: ReportEdits;
  onEdit: (change: ReportEdits) => void;
  onOpen: () => void;
  /** Shown until there is a draft. */
  children: ReactNode;
}

/** "Report this": shows all that would be sent, and sends it only when asked. */
export function ReportDraftDialog({
  draft,
  edits,
  onEdit,
  onOpen,
  children,
}: ReportDraftDialogProps): ReactNode {
  const [open, setOpen] = useState(false);
  const [sentDraft, setSentDraft] = useState<string | null>(null);

  if (sentDraft === draft?.text) {
    return (
      <Notice tone="success" role="status">
        Sent. A maintainer will read it.
      </Notice>
    );
  }
  return (
    <>
      <Button
        onClick={() => {
          onOpen();
          setOpen(true);
        }}
      >
        <Send />
        Report this
      </Button>
      <Dialog
        open={open}
        onOpenChange={setOpen}
        title="Report this"
        description="This goes to the maintainers on this portal, and to no one else. Nothing is sent but what you see here."
      >
        {draft ? (
          <ReportForm
            {...{ draft, edits, onEdit }}
            onSent={() => {
              setOpen(false);
              setSentDraft(draft.text);
            }}
          />
        ) : (
          children
        )}
      </Dialog>
    </>
  );
}
