import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useState } from "react";
import type { BugReportDraft } from "@/core/report/draft";
import type { ReportEdits } from "../reports/report-form";
import type { Diagnosis } from "./diagnosis-store";
import { FROM_WORKER, type PasteWorker } from "./worker/paste-worker";

/** Outside React, so that they last as long as the paste does, through a visit to another page. */
const editsByPaste = new WeakMap<PasteWorker, ReportEdits>();

interface DraftState {
  draft: UseQueryResult<BugReportDraft>;
  edits: ReportEdits;
  edit(change: ReportEdits): void;
}

/** The draft is made once it is wanted, and again if the answer changes. The visitor's edits outlast that. */
export function useDraft({ worker, report, link }: Diagnosis, isWanted: boolean): DraftState {
  const [edits, setEdits] = useState(() => editsByPaste.get(worker) ?? {});
  const draft = useQuery({
    ...FROM_WORKER,
    queryKey: ["paste", worker.key, "draft", link, report.providers],
    queryFn: () => worker.ask((session) => session.draft(report)),
    enabled: isWanted,
  });

  function edit(change: ReportEdits): void {
    const next = { ...editsByPaste.get(worker), ...change };
    editsByPaste.set(worker, next);
    setEdits(next);
  }
  return { draft, edits, edit };
}
