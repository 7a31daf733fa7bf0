"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Provider } from "@/core/catalog/catalog";
import type { Saved } from "@/server/editing/save-edit";
import { useHydrated } from "../ui/use-hydrated";
import { fieldsOf } from "./binding";
import { BugSection } from "./bug-section";
import { Problems } from "./problems";
import { PublishBar } from "./publish-bar";
import { ReproSection } from "./repro-section";
import { ResumedWork } from "./resumed-work";
import { SignaturesSection } from "./signatures-section";
import { SourcesSection } from "./sources-section";
import { StatusSection } from "./status-section";
import { useRecordEdit } from "./use-record-edit";
import { WorkaroundsSection } from "./workarounds-section";

interface RecordEditorProps {
  /** Revision 0 for a new record. */
  stored: Saved;
  /** Tells this person's draft on this page from any other. */
  keptAs: string;
  /** Those that the maintainer looks after. */
  providers: Provider[];
  /** The inbox item that publishing closes, and its plan or error. */
  item?: { id: string; paste: string };
}

export function RecordEditor({ stored, keptAs, providers, item }: RecordEditorProps): ReactNode {
  const router = useRouter();
  const isReady = useHydrated();
  const isNew = stored.revision === 0;
  const edit = useRecordEdit(stored, keptAs, item?.id, ({ record }) =>
    isNew
      ? router.replace(`/maintain/records/${record.id}?published=${item ? "item" : "new"}`)
      : router.refresh(),
  );
  const draft = { place: "", value: edit.draft, onChange: edit.setDraft };
  const releases = providers.find(({ source }) => source === edit.draft.provider)?.releases ?? [];
  const signatures = <SignaturesSection draft={draft} providers={providers} paste={item?.paste ?? ""} />;
  return (
    <Problems value={edit.problems}>
      <div>
        {edit.isResumed && <ResumedWork discard={edit.discard} className="mb-6" />}
        <fieldset
          className="min-w-0 divide-y border-t **:scroll-mb-48"
          disabled={!isReady || edit.publishing.isPending}
        >
          {/* A paste fills in much of a new record, so there it comes first. */}
          {isNew && signatures}
          <BugSection draft={draft} providers={providers} isNew={isNew} />
          <ReproSection draft={draft} releases={releases} />
          <WorkaroundsSection workarounds={fieldsOf(draft)("workarounds")} releases={releases} />
          <StatusSection draft={draft} releases={releases} />
          {!isNew && signatures}
          <SourcesSection draft={draft} />
        </fieldset>
        <PublishBar edit={edit} />
      </div>
    </Problems>
  );
}
