import { type KeyboardEvent, type ReactNode, useState } from "react";
import { Button } from "../ui/button";
import { Field, Textarea } from "../ui/field";

/** Why a report is not a bug. Enter sends it, so that the keyboard need not leave the box. */
export function ReasonForm({ send }: { send(reason: string): void }): ReactNode {
  const [reason, setReason] = useState("");

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send(reason);
  }

  return (
    <div className="space-y-4">
      <Field
        label="Reason (optional)"
        hint="It goes into the reply. Enter sends, and Shift+Enter starts a line."
      >
        <Textarea
          value={reason}
          maxLength={4000}
          onChange={(event) => setReason(event.target.value)}
          onKeyDown={onKeyDown}
        />
      </Field>
      <Button variant="primary" onClick={() => send(reason)}>
        Close as not a bug
      </Button>
    </div>
  );
}
