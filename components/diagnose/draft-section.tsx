import type { ReactNode } from "react";
import type { Report } from "@/core/report/report";
import { ReportDraftDialog } from "../reports/report-draft-dialog";
import { CodeBlock } from "../ui/code-block";
import { Disclosure } from "../ui/disclosure";

export function DraftSection({ report, draft }: { report: Report; draft: string }): ReactNode {
  const known = report.findings.find(({ issue, confidence }) => issue && confidence !== "low")?.issue;
  const provider = report.providers.find(({ source }) => !known || source === known.provider);
  return (
    <section className="card space-y-3 p-4">
      <h3 className="text-base font-semibold">
        {known ? "Is this answer wrong?" : "Think it is a provider bug?"}
      </h3>
      <p className="text-muted">
        Here is a draft bug report with names and values replaced. Read it, then copy it to the
        provider&apos;s issue tracker or send it to the maintainers here.
      </p>
      <Disclosure summary="Draft bug report">
        <CodeBlock title="bug-report.md" code={draft} wrap />
      </Disclosure>
      <ReportDraftDialog draft={draft} provider={provider?.source ?? null} version={provider?.version} />
    </section>
  );
}
