"use client";

import type { ReactNode } from "react";
import type { Release } from "@/core/catalog/catalog";
import type { Draft } from "@/core/editing/draft";
import { RESOLUTION_LABELS } from "../records/labels";
import { ReleaseStrip } from "../records/release-strip";
import { fieldsOf, optional, type Binding } from "./binding";
import { EditorSection } from "./editor-section";
import { BLANK_EVENT, EventFields } from "./event-fields";
import { ChoiceField, optionsOf, TextField } from "./fields";
import { ListField } from "./list-field";

export function StatusSection({
  draft,
  releases,
}: {
  draft: Binding<Draft>;
  releases: Release[];
}): ReactNode {
  const field = fieldsOf(draft);
  const { resolution, duplicateOf, versions } = draft.value;
  return (
    <EditorSection
      title="Status"
      description="Each release's status follows from the events, in version order. Outside them it is unknown."
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <ChoiceField
          {...field("resolution")}
          onChange={(next) =>
            draft.onChange({
              ...draft.value,
              resolution: next,
              duplicateOf: next === "duplicate" ? duplicateOf : null,
            })
          }
          label="Resolution"
          options={optionsOf(RESOLUTION_LABELS)}
        />
        {resolution === "duplicate" && (
          <TextField
            {...optional(field("duplicateOf"))}
            label="Duplicate of"
            hint="The other record's id. Publishing merges this one into it, as the Merge tab does."
          />
        )}
      </div>
      <ListField {...field("versions")} noun="event" blank={BLANK_EVENT}>
        {(event) => <EventFields event={event} releases={releases} />}
      </ListField>
      <ReleaseStrip releases={releases} events={versions.filter(({ version }) => version !== "")} />
    </EditorSection>
  );
}
