import type { ReactNode } from "react";
import { inUnits, moveVerb } from "@/core/answer/wording";
import type { Recommendation } from "@/core/report/report";
import { CodeBlock } from "../ui/code-block";
import { Disclosure } from "../ui/disclosure";
import { InlineText } from "../ui/inline-text";
import { Link } from "../ui/link";
import { Notice } from "../ui/notice";
import { counted } from "@/core/text/wording";
import type { Diagnosis } from "./diagnosis-store";

function RecordLink({ id, title }: { id: string; title: string }): ReactNode {
  return (
    <Link href={`/issues/${id}`}>
      <InlineText>{title}</InlineText>
    </Link>
  );
}

export function RecommendationCard({
  recommendation,
  diagnosis,
}: {
  recommendation: Recommendation;
  diagnosis: Diagnosis;
}): ReactNode {
  const { provider, units, from, to, fixes, leaves, brings, remains = [], snippet } = recommendation;
  const left = diagnosis.catalog.records.filter(({ id }) => leaves.includes(id));
  const hasFixNotes = diagnosis.report.findings.some(
    ({ issue }) => issue && fixes.includes(issue.id) && issue.fixNotes.length > 0,
  );
  return (
    <section className="card space-y-2 border-accent/50 p-4">
      <h3 className="text-base font-semibold">
        {moveVerb(recommendation, diagnosis.report.findings)} {provider} to {to}
        {inUnits(units)}
      </h3>
      <p className="text-muted">
        It ends {fixes.length + leaves.length === 1 ? "this issue" : counted(fixes.length, "matched issue")}
        {brings.length === 0
          ? " and brings no other known one for your resource types."
          : " with the least harm."}
        {hasFixNotes && " First read the note on the fix, under Releases below."}
      </p>
      {brings.map((record) => (
        <Notice key={record.id} tone="warning">
          It brings <RecordLink {...record} />.
        </Notice>
      ))}
      {left.map((record) => (
        <Notice key={record.id} tone="warning">
          It is not known to end <RecordLink id={record.id} title={record.title} />.
        </Notice>
      ))}
      {remains.map((record) => (
        <Notice key={record.id} tone="neutral">
          It still has <RecordLink {...record} />, which {record.fixedIn} ends.
        </Notice>
      ))}
      <Disclosure summary="What to write in versions.tf">
        <CodeBlock title="versions.tf" code={snippet} />
        {from && (
          <p className="pt-3">
            <Link href={`/upgrade?${new URLSearchParams({ provider, from, to })}`}>
              Check the move from {from} for other resource types
            </Link>
          </p>
        )}
      </Disclosure>
    </section>
  );
}
