"use client";

import type { ReactNode } from "react";
import type { Draft } from "@/core/editing/draft";
import { EVIDENCE_LABELS } from "../records/labels";
import { fieldsOf, optional, type Binding } from "./binding";
import { EditorSection } from "./editor-section";
import { CheckField, ChoiceField, CodeField, optionsOf, TextField } from "./fields";
import { MarkdownField } from "./markdown-field";

export function SourcesSection({ draft }: { draft: Binding<Draft> }): ReactNode {
  const field = fieldsOf(draft);
  const upstream = fieldsOf(field("upstream"));
  return (
    <EditorSection
      title="Sources"
      description="Where this is discussed and fixed, and what the record rests on."
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          {...optional(upstream("issue"))}
          label="Upstream issue"
          inputMode="url"
          placeholder="https://"
        />
        <CodeField {...upstream("duplicates")} label="Its duplicates" hint="One link a line." rows={1} />
        <TextField {...upstream("pullRequest")} label="Fixing pull request" hint="Its number or link." />
        <TextField {...optional(upstream("commit"))} label="Fixing commit" spellCheck={false} />
      </div>
      <CheckField
        {...upstream("inferred")}
        label="Nothing upstream ties this fix to the issue; the link is inferred"
      />
      <ChoiceField
        {...field("evidence")}
        label="Strongest evidence"
        options={optionsOf(EVIDENCE_LABELS)}
        className="sm:w-1/2 sm:pr-2"
      />
      <MarkdownField
        {...optional(field("notes"))}
        label="Notes"
        hint="What was checked, and what is inferred."
      />
    </EditorSection>
  );
}
