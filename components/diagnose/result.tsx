"use client";

import { type ReactNode, useMemo, useState } from "react";
import { isAnsweredByGuides, isHint } from "@/core/answer/outline";
import { questionOf, type SettledFinding, type SettledReport } from "@/core/answer/own-edits";
import { namesProvider } from "@/core/match/scope";
import { coverageSentences } from "@/core/report/coverage";
import { providerOf } from "@/core/report/report";
import { Disclosure } from "../ui/disclosure";
import { InlineText } from "../ui/inline-text";
import { Notice } from "../ui/notice";
import { counted } from "@/core/text/wording";
import { chainsOf, destructiveFirst } from "./chains";
import { type Diagnosis, type DiagnosisState, replyToQuestion } from "./diagnosis-store";
import { DraftSection } from "./draft-section";
import { EditQuestion } from "./edit-question";
import { FindingCard } from "./finding-card";
import { Headline } from "./headline";
import { OtherChanges } from "./other-changes";
import { PassOn } from "./pass-on";
import { PasteView, type Selection } from "./paste-view";
import { RecommendationCard } from "./recommendation-card";
import { ShowMore } from "../ui/show-more";
import { VersionPrompt } from "./version-prompt";

interface ResultProps extends Pick<DiagnosisState, "typed"> {
  diagnosis: Diagnosis;
}

export function Result({ diagnosis, typed }: ResultProps): ReactNode {
  const { report, catalog, refused, worker } = diagnosis;
  const sure = report.findings.filter((finding) => !isHint(finding));
  const hints = report.findings.filter(isHint);
  const chains = useMemo(() => chainsOf(report.changes), [report]);
  const [picked, setPicked] = useState<Selection | null>(null);
  const [lastReplied, setLastReplied] = useState<string | null>(null);
  const opening = useMemo(() => openingSelection(report), [report]);
  const isByGuides = isAnsweredByGuides(report);

  function card(finding: SettledFinding, index: number): ReactNode {
    const { title, mayBeAnEdit, isOwnEdit } = finding;
    const question = questionOf(finding);
    return (
      <FindingCard
        key={`${index} ${title}`}
        finding={finding}
        diagnosis={diagnosis}
        chains={chains}
        onShow={setPicked}
        question={
          (mayBeAnEdit || isOwnEdit !== undefined) && (
            <EditQuestion
              isOwnEdit={isOwnEdit}
              hasFocus={lastReplied === title + question}
              onReply={(reply) => {
                setLastReplied(title + question);
                replyToQuestion(question, reply);
              }}
            />
          )
        }
      />
    );
  }
  const versioned = report.findings.flatMap((finding) => providerOf(finding) ?? []);
  const prompts = [...new Set([...versioned, ...Object.keys(typed)])].sort().map((source) => {
    const provider = catalog.providers.find((each) => namesProvider(source, each));
    return (
      provider && (
        <VersionPrompt
          key={source}
          source={source}
          releases={provider.releases}
          diagnosis={diagnosis}
          typed={typed[source]}
        />
      )
    );
  });

  return (
    <section aria-label="Diagnosis" className="space-y-4">
      <Headline report={report} />
      <PassOn markdown={diagnosis.markdown} link={diagnosis.link} />
      {refused.map(({ name, reason }) => (
        <Notice key={name} tone="warning" role="alert" title={`${name} is no part of this answer`}>
          <InlineText>{reason}</InlineText>
        </Notice>
      ))}
      {report.warnings.map(({ code, message }, index) => (
        <Notice key={`${code} ${index}`} tone="warning">
          <InlineText>{message}</InlineText>
        </Notice>
      ))}
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <div
          className="min-w-0 space-y-4"
          onBlur={({ relatedTarget }) => relatedTarget && setLastReplied(null)}
        >
          {(!isByGuides || Object.keys(typed).length > 0) && prompts}
          {report.recommendations.map((recommendation, index) => (
            <RecommendationCard key={index} recommendation={recommendation} diagnosis={diagnosis} />
          ))}
          <ShowMore items={sure} step={10} noun="finding">
            {(shown) => shown.map(card)}
          </ShowMore>
          {report.ownEdits.map(card)}
          <OtherChanges report={report} chains={chains} onShow={setPicked} />
          {hints.length > 0 && (
            <Disclosure
              summary={`${hintQuestion(diagnosis, sure.length > 0)} ${counted(hints.length, "hint")}`}
            >
              <div className="space-y-3">{hints.map(card)}</div>
            </Disclosure>
          )}
          {report.coverage.length > 0 && !isByGuides && (
            <p className="text-muted">{coverageSentences(report.coverage).join(" ")}</p>
          )}
          <DraftSection key={worker.key} diagnosis={diagnosis} />
        </div>
        <PasteView
          worker={worker}
          inputs={report.inputs}
          selection={picked ?? opening}
          picked={picked !== null}
        />
      </div>
    </section>
  );
}

/** The best finding or, with none, the first thing to be destroyed for no known reason. */
function openingSelection({
  findings: [best],
  ownEdits,
  changes,
  unexplained,
}: SettledReport): Selection | null {
  if (best && !isHint(best)) return best;
  if (ownEdits[0]) return ownEdits[0];
  const ids = new Set(unexplained);
  const [worst] = destructiveFirst(changes.filter(({ id }) => ids.has(id)));
  return worst ? { locations: [worst.location], attribute: null } : null;
}

function hintQuestion({ report }: Diagnosis, answered: boolean): string {
  if (answered) return "Not what you are seeing?";
  if (report.findings.some(({ pattern, kind }) => kind === "pattern" && pattern === "removal-ignored"))
    return "Expected a change here?";
  return report.changes.length > 0 ? "Did you not make these changes?" : "Could it be one of these?";
}
