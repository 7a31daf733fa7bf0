"use client";

import type { ReactNode } from "react";
import type { Provider } from "@/core/catalog/catalog";
import { idFromTitle, type Draft } from "@/core/editing/draft";
import { DEFECT_CLASS_LABELS, SEVERITY_LABELS, SYMPTOM_LABELS } from "../records/labels";
import { fieldsOf, optional, type Binding } from "./binding";
import { EditorSection } from "./editor-section";
import { ChoiceField, CodeField, optionsOf, TextField } from "./fields";
import { MarkdownField } from "./markdown-field";

interface BugSectionProps {
  draft: Binding<Draft>;
  providers: Provider[];
  isNew: boolean;
}

export function BugSection({ draft, providers, isNew }: BugSectionProps): ReactNode {
  const field = fieldsOf(draft);
  const { id, title } = draft.value;
  const idFollowsTitle = isNew && id === idFromTitle(title);
  return (
    <EditorSection
      title="The bug"
      description="What people see, and why it happens. Longer fields take Markdown."
    >
      <TextField
        {...field("title")}
        label="Title"
        onChange={(next) =>
          draft.onChange({ ...draft.value, title: next, id: idFollowsTitle ? idFromTitle(next) : id })
        }
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          {...field("id")}
          label="Id"
          disabled={!isNew}
          spellCheck={false}
          hint={isNew ? "Starts with local-, and never changes once published." : "An id never changes."}
        />
        <ChoiceField
          {...field("provider")}
          onChange={(next) => field("provider").onChange(next ?? "")}
          label="Provider"
          none={draft.value.provider ? undefined : "Choose a provider"}
          options={providers.map(({ source }) => [source, source])}
        />
        <CodeField {...field("resourceTypes")} label="Resource types" hint="One a line. * is a wildcard." />
        <CodeField
          {...field("attributes")}
          label="Attributes"
          hint="One dotted path a line, without list indexes."
        />
      </div>
      <div className="grid gap-4 sm:grid-cols-3">
        <ChoiceField {...field("symptom")} label="Symptom" options={optionsOf(SYMPTOM_LABELS)} />
        <ChoiceField {...field("severity")} label="Severity" options={optionsOf(SEVERITY_LABELS)} />
        <ChoiceField
          {...field("defectClass")}
          label="Defect class"
          none="Not known"
          options={optionsOf(DEFECT_CLASS_LABELS)}
        />
      </div>
      <MarkdownField {...field("summary")} label="Summary" rows={3} />
      <MarkdownField
        {...optional(field("rootCause"))}
        label="Root cause"
        rows={3}
        hint="Leave it empty if it is not known."
      />
    </EditorSection>
  );
}
