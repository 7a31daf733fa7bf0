import type { ReactNode } from "react";
import type { IssueRecord } from "@/core/catalog/record";
import { HighlightedCode } from "../ui/highlighted-code";
import { Markdown } from "../ui/markdown";
import { Section } from "../ui/page";

const BASES: Record<IssueRecord["repro"]["basis"], string> = {
  run: "These steps were run.",
  derived: "Worked out from the provider's source, and not run.",
  reported: "As the report tells it, and not run again.",
};

export function RecordRepro({ record: { repro, configuration } }: { record: IssueRecord }): ReactNode {
  const validated = repro.validatedWith
    ? ` The configuration passes terraform validate with provider ${repro.validatedWith}.`
    : "";
  return (
    <Section id="reproduce" title="How to reproduce it" description={BASES[repro.basis] + validated}>
      <HighlightedCode title="main.tf" code={configuration} />
      <ol className="list-decimal space-y-1 pl-5 marker:text-muted">
        {repro.steps.map((step, index) => (
          <li key={index}>
            <Markdown>{step}</Markdown>
          </li>
        ))}
      </ol>
      <dl className="grid gap-3 sm:grid-cols-2">
        {Object.entries({ Expected: repro.expected, Actual: repro.actual }).map(([name, text]) => (
          <div key={name} className="card min-w-0 space-y-1 p-3">
            <dt className="text-xs font-medium text-muted">{name}</dt>
            <dd>
              <Markdown>{text}</Markdown>
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
