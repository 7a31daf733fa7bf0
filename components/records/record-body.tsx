import type { ReactNode } from "react";
import { parseVersion } from "@/core/versions/order";
import { isLiveBug } from "@/core/catalog/resolution";
import type { RecordView } from "@/server/search/view-record";
import { RecordFeedback } from "../reports/record-feedback";
import { Markdown } from "../ui/markdown";
import { Notice } from "../ui/notice";
import { Section } from "../ui/page";
import { RecordEvidence } from "./record-evidence";
import { RecordRepro } from "./record-repro";
import { RecordSignatures } from "./record-signatures";
import { RecordStatus } from "./record-status";
import { WorkaroundsAtVersion } from "./workaround-list";

interface RecordBodyProps {
  view: RecordView;
  /** The reader's version, as typed. */
  typed: string;
  /** For each workaround, how many people said that it worked. */
  confirmations: number[];
}

export function RecordBody({ view: { record, provider }, typed, confirmations }: RecordBodyProps): ReactNode {
  const isWithdrawn = record.resolution === "withdrawn";
  const workarounds = record.workarounds.map((workaround, index) => ({
    ...workaround,
    confirmations: confirmations[index],
  }));
  return (
    <article className="min-w-0 space-y-8">
      <div className="space-y-5">
        {isWithdrawn && (
          <Notice tone="warning" title="This record was withdrawn">
            Do not act on it. It is kept so that links to it still work, and takes no part in search,
            diagnosis or upgrade advice.
          </Notice>
        )}
        <Markdown className="text-base">{record.summary}</Markdown>
        {record.resolution === "not-a-bug" && (
          <Notice title="This is not a provider bug">No release of the provider changes it.</Notice>
        )}
        {isLiveBug(record) && <RecordStatus record={record} provider={provider} typed={typed} />}
      </div>
      <Section id="cause" title="Why it happens">
        {record.rootCause ? (
          <Markdown>{record.rootCause}</Markdown>
        ) : (
          <p className="text-muted">The cause is not known.</p>
        )}
      </Section>
      <Section id="workarounds" title="What to do today">
        <WorkaroundsAtVersion workarounds={workarounds} version={parseVersion(typed)} />
      </Section>
      <RecordRepro record={record} />
      {!isWithdrawn && <RecordSignatures record={record} />}
      <RecordEvidence record={record} provider={provider} />
      {!isWithdrawn && (
        <div className="needs-script">
          <Section
            id="feedback"
            title="Have you met this?"
            description="A maintainer reads what you send before any of it is shown."
          >
            <RecordFeedback
              recordId={record.id}
              provider={record.provider}
              workarounds={record.workarounds}
              releases={provider.releases.map(({ version }) => version)}
              version={parseVersion(typed)}
            />
          </Section>
        </div>
      )}
    </article>
  );
}
