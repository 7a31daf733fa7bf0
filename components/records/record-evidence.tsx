import type { ReactNode } from "react";
import type { Provider } from "@/core/catalog/catalog";
import type { IssueRecord } from "@/core/catalog/record";
import type { EvidenceKind } from "@/core/catalog/vocabulary";
import { compareVersions } from "@/core/versions/order";
import { ExternalLink, Link } from "../ui/link";
import { Markdown } from "../ui/markdown";
import { Notice } from "../ui/notice";
import { Section } from "../ui/page";
import { EVIDENCE_LABELS } from "./labels";
import { RecordRuns } from "./record-runs";

const STRENGTHS: Record<EvidenceKind, string> = {
  source: "Checked in the provider's source, the strongest kind of evidence here.",
  changelog: "Rests on the provider's changelog, and was not checked in its source.",
  thread: "Rests on the upstream thread alone. Threads often name the wrong version.",
  report: "Rests on a user's report alone, the weakest kind of evidence here.",
};

const RUN = "Its repro was run on real builds of the provider.";

const EVENTS = { introduced: "Introduced in", seen: "Seen on", fixed: "Fixed in" };

export function RecordEvidence({ record, provider }: { record: IssueRecord; provider: Provider }): ReactNode {
  const events = record.versions.toSorted((a, b) => compareVersions(a.version, b.version));
  const isRun = (version: string): boolean =>
    record.runnable?.runs.some((run) => run.version === version) ?? false;
  const strength = record.runnable?.runs.length ? RUN : STRENGTHS[record.evidence];
  return (
    <Section id="evidence" title="Evidence" description={strength}>
      {events.length > 0 && (
        <ol className="card divide-y">
          {events.map(({ event, version, evidence, url, note }, index) => (
            <li key={index} className="grid gap-x-4 gap-y-1 px-4 py-2.5 sm:grid-cols-[13rem_1fr]">
              <p className="font-medium">
                {EVENTS[event]}{" "}
                <Link href={`/providers/${provider.source}/releases/${version}`}>{version}</Link>
              </p>
              <div className="min-w-0 space-y-1">
                {/* Record format 1 has no kind of evidence for a run, so `kba verify` writes a report with no link. */}
                {isRun(version) && evidence === "report" && !url ? (
                  "A run of the repro"
                ) : (
                  <>
                    <ExternalLink href={url ?? undefined}>{EVIDENCE_LABELS[evidence]}</ExternalLink>
                    {isRun(version) && <span className="text-muted">, and run</span>}
                  </>
                )}
                {note && <Markdown className="text-muted">{note}</Markdown>}
              </div>
            </li>
          ))}
        </ol>
      )}
      <RecordRuns record={record} />
      {record.upstream.inferred && (
        <Notice tone="warning" title="The link between this issue and its fix is inferred">
          Nothing upstream says that the one ends the other.
        </Notice>
      )}
      {record.notes && <Markdown>{record.notes}</Markdown>}
    </Section>
  );
}
