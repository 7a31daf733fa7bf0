"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Provider } from "@/core/catalog/catalog";
import type { Draft } from "@/core/editing/draft";
import { redactExample } from "@/core/editing/redact-example";
import { portalCatalog } from "../api/portal-catalog";
import { useHclParser } from "../hcl/use-hcl-parser";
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

export function PasteBox({ draft, providers, initial }: PasteBoxProps): ReactNode {
  const parser = useHclParser();
  const [{ raw, submitted }, setPaste] = useState({ raw: initial, submitted: initial !== "" });
  const redaction = useQuery({
    queryKey: ["redacted", submitted && raw],
    queryFn: () => redactExample(raw, portalCatalog),
    enabled: submitted && parser.isSuccess,
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
    networkMode: "always",
  });
  const redacted = redaction.data;

  function submit(): void {
    if (parser.isError) void parser.refetch();
    if (redaction.isError) void redaction.refetch();
    setPaste({ raw, submitted: true });
  }

  if (redacted)
    return (
      <PasteReview
        {...{ draft, providers, redacted }}
        onDone={() => setPaste({ raw: "", submitted: false })}
      />
    );
  return (
    <div className="space-y-2">
      <Field
        label="Paste a plan or an error"
        hint="It stays in this page. Only the redacted text that you see next can become an example."
        error={submitted ? (redaction.error ?? parser.error)?.message : undefined}
      >
        <Textarea
          className="font-mono sm:text-code!"
          wrap="off"
          spellCheck={false}
          value={raw}
          onChange={(event) => setPaste({ raw: event.target.value, submitted: false })}
        />
      </Field>
      <Button disabled={raw.trim() === ""} onClick={submit}>
        Redact and propose
      </Button>
    </div>
  );
}
