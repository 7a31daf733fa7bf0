import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NotAllowed } from "@/components/accounts/not-allowed";
import { RecordEditor } from "@/components/editor/record-editor";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page";
import { maintainedProviders } from "@/server/editing/list-maintained";
import { startRecord } from "@/server/editing/start-record";
import { pageActor } from "../../page-actor";

export const metadata: Metadata = { title: "New record" };

export default async function NewRecordPage({
  searchParams,
}: {
  searchParams: Promise<{ item?: string | string[] }>;
}): Promise<ReactNode> {
  const [itemId] = [(await searchParams).item].flat();
  const actor = await pageActor(
    `/maintain/records/new${itemId ? `?item=${encodeURIComponent(itemId)}` : ""}`,
  );
  const providers = await maintainedProviders(actor);
  if (providers.length === 0) return <NotAllowed />;
  const start = await startRecord(actor, providers, itemId);
  return (
    <>
      <PageHeader title="New record" trail={[{ href: "/maintain/records", label: "Records" }]}>
        {"item" in start && start.item
          ? "Filled in from an inbox item, which publishing closes. Check its configuration for anything private."
          : "Start with a paste that shows the bug. Nothing is public until you publish."}
      </PageHeader>
      {"refusal" in start ? (
        <Notice tone="warning">
          {start.refusal} <Link href="/maintain">Back to the inbox</Link>
        </Notice>
      ) : (
        <RecordEditor
          key={itemId}
          stored={{ record: start.record, revision: 0 }}
          providers={providers}
          item={start.item}
        />
      )}
    </>
  );
}
