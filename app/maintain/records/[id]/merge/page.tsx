import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RecordMerge } from "@/components/inbox/record-merge";
import { Section } from "@/components/ui/page";
import { mergeChoices } from "@/server/inbox/merge-choices";
import { recordPage, type RecordPageProps } from "../record-page";

export const metadata: Metadata = { title: "Merge a record" };

export default function MergePage(props: RecordPageProps): Promise<ReactNode> {
  return recordPage(props, "Merge", async ({ record }) => (
    <Section
      title="Merge as a duplicate"
      description="The other record takes over this one's threads, resource types and signatures, and keeps its own text and versions. It can be undone."
    >
      <div className="card max-w-3xl p-4">
        <RecordMerge id={record.id} provider={record.provider} {...await mergeChoices(record)} />
      </div>
    </Section>
  ));
}
