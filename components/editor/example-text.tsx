"use client";

import { type ClipboardEvent, type ReactNode, useState } from "react";
import { redactExample, redactText } from "@/core/editing/redact-example";
import { InputError } from "@/core/read/input-error";
import { portalCatalog } from "../api/portal-catalog";
import { loadHclParser } from "../hcl/parser";
import { Notice } from "../ui/notice";
import type { Binding } from "./binding";
import { CodeField, type Labelled } from "./fields";

async function redact(text: string): Promise<string> {
  try {
    return await redactExample(text, portalCatalog);
  } catch (error) {
    if (error instanceof InputError) return redactText(text, portalCatalog);
    throw error;
  }
}

/** The text of an example. Whatever is pasted into it is redacted on the way in. */
export function ExampleText(props: Binding<string> & Labelled): ReactNode {
  const [failure, setFailure] = useState<Error | null>(null);

  async function insertRedacted(area: HTMLTextAreaElement, text: string): Promise<void> {
    await loadHclParser();
    area.setRangeText(await redact(text), area.selectionStart, area.selectionEnd, "end");
    props.onChange(area.value);
  }

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    event.preventDefault();
    setFailure(null);
    insertRedacted(event.currentTarget, event.clipboardData.getData("text")).catch(setFailure);
  }

  return (
    <>
      <CodeField {...props} onPaste={onPaste} onDrop={(event) => event.preventDefault()} />
      {failure && (
        <Notice tone="warning" role="alert">
          Nothing was pasted. {failure.message}
        </Notice>
      )}
    </>
  );
}
