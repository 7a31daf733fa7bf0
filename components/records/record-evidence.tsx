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

const STRENGTHS: Record<EvidenceKind, string> = {
  source: "Checked in the provider's source, the strongest kind of evidence here.",
  changelog: "Rests on the provider's changelog, and was not checked in its source.",
  thread: "Rests on the upstream thread alone. Threads often name the wrong version.",
  report: "Rests on a user's report alone, the weakest kind of evidence here.",
};

const EVENTS = { introduced: "Introduced in", seen: "Seen on", fixed: "Fixed in" };

export function RecordEvidence({ record, provider }: { record: IssueRecord; provider: Provider }): ReactNode {
  const events = record.versions.toSorted((a, b) => compareVersions(a.version, b.version));
  return (
    <Section id="evidence" title="Evidence" description={STRENGTHS[record.evidence]}>
      {events.length > 0 && (
        <ol className="card divide-y">
          {events.map(({ event, version, evidence, url, note }, index) => (
            <li key={index} className="grid gap-x-4 gap-y-1 px-4 py-2.5 sm:grid-cols-[13rem_1fr]">
              <p className="font-medium">
                {EVENTS[event]}{" "}
                <Link href={`/providers/${provider.source}/releases/${version}`}>{version}</Link>
              </p>
              <div className="min-w-0 space-y-1">
                <ExternalLink href={url ?? undefined}>{EVIDENCE_LABELS[evidence]}</ExternalLink>
                {note && <Markdown className="text-muted">{note}</Markdown>}
              </div>
            </li>
          ))}
        </ol>
      )}
      {record.upstream.inferred && (
        <Notice tone="warning" title="The link between this issue and its fix is inferred">
          Nothing upstream says that the one ends the other.
        </Notice>
      )}
      {record.notes && <Markdown>{record.notes}</Markdown>}
    </Section>
  );
}
