"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button, type ButtonLook } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { RequestForm, type FormValues } from "../ui/request-form";
import { useHydrated } from "../ui/use-hydrated";

interface FormDialogProps extends ButtonLook {
  /** On the button that opens it. */
  label: string;
  title?: string;
  description?: string;
  action: string;
  send: (values: FormValues) => Promise<unknown>;
  /** Where to go afterwards, if this page will be gone. */
  leadsTo?: string;
  children?: ReactNode;
}

/** A button that opens a small form. When its request succeeds, the page is drawn afresh. */
export function FormDialog({
  label,
  title = label,
  description,
  action,
  send,
  leadsTo,
  children,
  ...look
}: FormDialogProps): ReactNode {
  const router = useRouter();
  const isReady = useHydrated();
  const [open, setOpen] = useState(false);
  function done(): void {
    setOpen(false);
    if (leadsTo) router.replace(leadsTo);
    router.refresh();
  }
  return (
    <>
      <Button {...look} aria-label={title} disabled={!isReady} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Dialog open={open} onOpenChange={setOpen} title={title} description={description}>
        <RequestForm send={send} onDone={done} action={action}>
          {children}
        </RequestForm>
      </Dialog>
    </>
  );
}
