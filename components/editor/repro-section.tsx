"use client";

import type { ReactNode } from "react";
import type { Release } from "@/core/catalog/catalog";
import type { Draft } from "@/core/editing/draft";
import { fieldsOf, type Binding } from "./binding";
import { EditorSection } from "./editor-section";
import { ChoiceField, CodeField, optionsOf, ReleaseField } from "./fields";
import { ListField } from "./list-field";
import { MarkdownField } from "./markdown-field";

const BASIS_LABELS = {
  reported: "As a report tells it",
  derived: "Derived from the source",
  run: "It was run",
};

export function ReproSection({ draft, releases }: { draft: Binding<Draft>; releases: Release[] }): ReactNode {
  const field = fieldsOf(draft);
  const repro = fieldsOf(field("repro"));
  return (
    <EditorSection
      title="Reproducing it"
      description="The smallest configuration that shows the bug, with invented names. It is public."
    >
      <CodeField {...field("configuration")} label="Configuration" rows={6} />
      <ListField {...repro("steps")} noun="step" blank="">
        {(step) => <MarkdownField {...step} label="What to do" rows={1} />}
      </ListField>
      <div className="grid gap-4 sm:grid-cols-2">
        <MarkdownField {...repro("expected")} label="Expected" />
        <MarkdownField {...repro("actual")} label="Actual" />
        <ChoiceField {...repro("basis")} label="Basis" options={optionsOf(BASIS_LABELS)} />
        <ReleaseField
          {...repro("validatedWith")}
          label="Passed terraform validate on"
          none="Not validated"
          releases={releases}
        />
      </div>
    </EditorSection>
  );
}
