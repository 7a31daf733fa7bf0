"use client";

import type { ReactNode } from "react";
import type { Release } from "@/core/catalog/catalog";
import type { VersionEvent } from "@/core/catalog/record";
import { EVIDENCE_LABELS } from "../records/labels";
import { fieldsOf, optional, type Binding } from "./binding";
import { ChoiceField, optionsOf, ReleaseField, TextField } from "./fields";
import { MarkdownField } from "./markdown-field";

export const EVENT_LABELS: Record<VersionEvent["event"], string> = {
  fixed: "Fixed in",
  seen: "Seen on",
  introduced: "Introduced in",
};

const EVENT_HINTS: Record<VersionEvent["event"], string> = {
  fixed: "The first release without the bug.",
  seen: "Says nothing of earlier releases.",
  introduced: "The first release with the bug.",
};

export const BLANK_EVENT: VersionEvent = {
  event: "seen",
  version: "",
  evidence: "report",
  url: null,
  note: null,
};

export function EventFields({
  event,
  releases,
}: {
  event: Binding<VersionEvent>;
  releases: Release[];
}): ReactNode {
  const field = fieldsOf(event);
  const version = field("version");
  return (
    <div className="grid gap-4 sm:grid-cols-6 sm:*:col-span-2 sm:*:nth-[n+4]:col-span-3">
      <ChoiceField
        {...field("event")}
        label="Event"
        hint={EVENT_HINTS[event.value.event]}
        options={optionsOf(EVENT_LABELS)}
      />
      <ReleaseField
        {...version}
        onChange={(next) => version.onChange(next ?? "")}
        label="Release"
        none="Choose a release"
        releases={releases}
      />
      <ChoiceField {...field("evidence")} label="Evidence" options={optionsOf(EVIDENCE_LABELS)} />
      <TextField
        {...optional(field("url"))}
        label="Link to the evidence"
        inputMode="url"
        placeholder="https://"
      />
      <MarkdownField {...optional(field("note"))} label="Note" rows={1} />
    </div>
  );
}
