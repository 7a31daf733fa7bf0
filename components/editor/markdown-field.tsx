"use client";

import { Eye } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/button";
import { classNames } from "../ui/class-names";
import { Field, Textarea } from "../ui/field";
import { Markdown } from "../ui/markdown";
import type { Binding } from "./binding";
import type { Labelled } from "./fields";
import { fieldId, useProblemsAt } from "./problems";

/** The preview opens under the text and follows the typing, drawn as the record's page draws it. */
export function MarkdownField({
  place,
  value,
  onChange,
  label,
  hint,
  className,
  rows = 2,
}: Binding<string> & Labelled & { rows?: number }): ReactNode {
  const [previewing, setPreviewing] = useState(false);
  return (
    <div className={classNames("relative min-w-0 space-y-2", className)}>
      <Field label={label} hint={hint} error={useProblemsAt(place)}>
        <Textarea
          id={fieldId(place)}
          rows={rows}
          className="field-sizing-content max-h-96"
          style={{ minHeight: `calc(${rows}lh + 1.125rem)` }}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      </Field>
      {previewing && (
        <div role="group" aria-label="Markdown preview" className="rounded-md bg-sunken px-3 py-2">
          {value.trim() ? (
            <Markdown>{value}</Markdown>
          ) : (
            <p className="text-muted">Nothing to preview yet.</p>
          )}
        </div>
      )}
      <Button
        variant="ghost"
        size="sm"
        className="absolute -top-1.5 right-0"
        aria-pressed={previewing}
        aria-controls={fieldId(place)}
        onClick={() => setPreviewing(!previewing)}
      >
        <Eye />
        {previewing ? "Hide preview" : "Preview"}
      </Button>
    </div>
  );
}
