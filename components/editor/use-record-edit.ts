import { keepPreviousData, useMutation, useQuery, type UseMutationResult } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import type { Problem } from "@/core/catalog/problem";
import type { IssueRecord } from "@/core/catalog/record";
import { fromDraft, toDraft, type Draft } from "@/core/editing/draft";
import { isSame } from "@/core/editing/record-changes";
import type { Saved } from "@/server/editing/save-edit";
import { callApi } from "../api/call-api";
import { problemsOf } from "./problems";
import { useKeptWork } from "./use-kept-work";
import { useLeaveWarning } from "./use-leave-warning";
import { useSettled } from "./use-settled";

export interface RecordEdit {
  /** What the edit started from. Revision 0 is a record that is not published yet. */
  base: Saved;
  draft: Draft;
  setDraft: (draft: Draft) => void;
  isDirty: boolean;
  problems: Problem[];
  note: string;
  setNote: (note: string) => void;
  publish: () => void;
  publishing: UseMutationResult<Saved, Error, { record: IssueRecord; note: string }>;
  restart: (base: Saved, draft: Draft) => void;
  /** It was taken up from an earlier visit. */
  isResumed: boolean;
  discard: () => void;
}

export function useRecordEdit(
  stored: Saved,
  keptAs: string,
  item: string | undefined,
  onPublished: (saved: Saved) => void,
): RecordEdit {
  const [base, setBase] = useState(stored);
  const [draft, setDraft] = useState(() => toDraft(stored.record));
  const [note, setNote] = useState("");
  // A new record is not scolded for fields that nobody has reached yet.
  const [isChecked, setChecked] = useState(stored.revision > 0);
  const isDirty = useMemo(() => !isSame(draft, toDraft(base.record)), [draft, base]);

  function restart(next: Saved, nextDraft: Draft): void {
    setBase(next);
    setDraft(nextDraft);
  }

  // Withdrawing, from the header, saves a revision behind the form's back.
  if (stored.revision > base.revision && !isDirty) restart(stored, toDraft(stored.record));

  // The base is kept too, so that what others have saved since still comes up as a conflict.
  const work = useMemo(() => (isDirty ? { base, draft, note } : null), [isDirty, base, draft, note]);
  const isResumed = useKeptWork(keptAs, work, (kept) => {
    restart(kept.base, kept.draft);
    setNote(kept.note);
  });

  const settled = useSettled(draft);
  const parsed = useMemo(() => fromDraft(settled), [settled]);
  const record = "record" in parsed ? parsed.record : null;
  const lint = useQuery({
    queryKey: ["lint", record],
    enabled: isChecked && record !== null,
    placeholderData: keepPreviousData,
    gcTime: 0,
    queryFn: ({ signal }) => callApi("POST /api/v1/lint", { body: { record }, signal }),
  });

  const publishing = useMutation({
    mutationFn: ({ record, note }: { record: IssueRecord; note: string }) =>
      base.revision === 0
        ? callApi("POST /api/v1/issues", { body: { record, item, note: note || undefined } })
        : callApi("PUT /api/v1/issues/{id}", {
            params: { id: base.record.id },
            body: { record, revision: base.revision, note: note || undefined },
          }),
    onSuccess: (saved) => {
      restart(saved, toDraft(saved.record));
      setNote("");
      onPublished(saved);
    },
  });

  function publish(): void {
    setChecked(true);
    const now = fromDraft(draft);
    if ("record" in now) publishing.mutate({ record: now.record, note });
  }

  function discard(): void {
    restart(base, toDraft(base.record));
    setNote("");
    publishing.reset();
  }

  useLeaveWarning(isDirty);

  const refused = isSame(publishing.variables?.record, record) ? problemsOf(publishing.error) : [];
  const found =
    "problems" in parsed ? parsed.problems : refused.length > 0 ? refused : (lint.data?.problems ?? []);
  return {
    base,
    draft,
    setDraft,
    isDirty,
    problems: isChecked ? found : [],
    note,
    setNote,
    publish,
    publishing,
    restart,
    isResumed,
    discard,
  };
}
