"use client";

import { type ReactNode, useState } from "react";
import type { Provider } from "@/core/catalog/catalog";
import type { Draft } from "@/core/editing/draft";
import { redactExample } from "@/core/editing/redact-example";
import { InputError } from "@/core/read/input-error";
import { Button } from "../ui/button";
import { Field, Textarea } from "../ui/field";
import type { Binding } from "./binding";
import { PasteReview } from "./paste-review";

interface PasteBoxProps {
  draft: Binding<Draft>;
  providers: Provider[];
  /** From an inbox item. */
  initial: string;
}

interface Paste {
  raw: string;
  redacted?: string;
  error?: string;
}

function redacting(raw: string): Paste {
  try {
    return { raw, redacted: redactExample(raw) };
  } catch (error) {
    if (error instanceof InputError) return { raw, error: error.message };
    throw error;
  }
}

export function PasteBox({ draft, providers, initial }: PasteBoxProps): ReactNode {
  const [{ raw, redacted, error }, setPaste] = useState<Paste>(() =>
    initial ? redacting(initial) : { raw: "" },
  );
  if (redacted)
    return <PasteReview {...{ draft, providers, redacted }} onDone={() => setPaste({ raw: "" })} />;
  return (
    <div className="space-y-2">
      <Field
        label="Paste a plan or an error"
        hint="It stays in this page. Only the redacted text that you see next can become an example."
        error={error}
      >
        <Textarea
          className="font-mono sm:text-code!"
          wrap="off"
          spellCheck={false}
          value={raw}
          onChange={(event) => setPaste({ raw: event.target.value })}
        />
      </Field>
      <Button disabled={raw.trim() === ""} onClick={() => setPaste(redacting(raw))}>
        Redact and propose
      </Button>
    </div>
  );
}
