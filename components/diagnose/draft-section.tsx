import { type ReactNode, useState } from "react";
import { isAnsweredByGuides } from "@/core/answer/outline";
import { withDisputed } from "@/core/report/disputed-finding";
import { ReportDraftDialog } from "../reports/report-draft-dialog";
import { Button } from "../ui/button";
import { CodeBlock } from "../ui/code-block";
import { Disclosure } from "../ui/disclosure";
import { Spinner } from "../ui/loading";
import { Notice } from "../ui/notice";
import type { Diagnosis } from "./diagnosis-store";
import { useDraft } from "./use-draft";

export function DraftSection({ diagnosis }: { diagnosis: Diagnosis }): ReactNode {
  const { report } = diagnosis;
  const [isWanted, setWanted] = useState(false);
  const { draft, edits, edit } = useDraft(diagnosis, isWanted);
  const known = report.findings.some(({ issue, confidence }) => issue && confidence !== "low");
  const waiting = draft.error ? (
    <div className="space-y-3">
      <Notice tone="danger" role="alert" title="The draft could not be made">
        {draft.error.message}
      </Notice>
      <Button onClick={() => void draft.refetch()}>Try again</Button>
    </div>
  ) : (
    <p role="status" className="flex items-center gap-2 text-muted">
      <Spinner /> Writing the draft
    </p>
  );
  const offer = (
    <>
      <p className="text-muted">
        Here is a draft bug report with names and values replaced. Read it, then copy it to the
        provider&apos;s issue tracker or send it to the maintainers here.
      </p>
      <Disclosure summary="Draft bug report" onToggle={() => setWanted(true)}>
        {draft.data ? (
          <CodeBlock title="bug-report.md" code={withDisputed(edits.text ?? draft.data.text, null)} wrap />
        ) : (
          isWanted && waiting
        )}
      </Disclosure>
      <ReportDraftDialog draft={draft.data} edits={edits} onEdit={edit} onOpen={() => setWanted(true)}>
        {waiting}
      </ReportDraftDialog>
    </>
  );
  const isNotTheProvider = isAnsweredByGuides(report) || (report.ownEdits.length > 0 && !known);
  return isNotTheProvider ? (
    <Disclosure summary="Is this answer wrong?">
      <div className="space-y-3">{offer}</div>
    </Disclosure>
  ) : (
    <section className="card space-y-3 p-4">
      <h3 className="text-base font-semibold">
        {known ? "Is this answer wrong?" : "Think it is a provider bug?"}
      </h3>
      {offer}
    </section>
  );
}
