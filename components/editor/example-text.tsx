"use client";

import type { ClipboardEvent, ReactNode } from "react";
import { redactExample } from "@/core/editing/redact-example";
import { InputError } from "@/core/read/input-error";
import { Redactor } from "@/core/report/redact";
import type { Binding } from "./binding";
import { CodeField, type Labelled } from "./fields";

function redact(text: string): string {
  try {
    return redactExample(text);
  } catch (error) {
    if (error instanceof InputError) return new Redactor().message(text);
    throw error;
  }
}

/** The text of an example. Whatever is pasted into it is redacted on the way in. */
export function ExampleText(props: Binding<string> & Labelled): ReactNode {
  function pasteRedacted(event: ClipboardEvent<HTMLTextAreaElement>): void {
    event.preventDefault();
    const area = event.currentTarget;
    area.setRangeText(
      redact(event.clipboardData.getData("text")),
      area.selectionStart,
      area.selectionEnd,
      "end",
    );
    props.onChange(area.value);
  }
  return <CodeField {...props} onPaste={pasteRedacted} onDrop={(event) => event.preventDefault()} />;
}
