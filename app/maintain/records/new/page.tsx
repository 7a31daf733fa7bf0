import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NotAllowed } from "@/components/accounts/not-allowed";
import { RecordEditor } from "@/components/editor/record-editor";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page";
import { queryHref, toSearchParams } from "@/components/ui/query-href";
import type { RouteProps } from "@/components/shell/route-props";
import { orRefusal } from "@/server/http/or-refusal";
import { maintainedProviders } from "@/server/editing/list-maintained";
import { startRecord } from "@/server/editing/start-record";
import { pageActor } from "@/app/page-actor";

export const metadata: Metadata = { title: "New record" };

export default async function NewRecordPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const given = await searchParams;
  const query = toSearchParams(given);
  const actor = await pageActor(queryHref("/maintain/records/new", given));
  const providers = await maintainedProviders(actor);
  if (providers.length === 0) return <NotAllowed />;
  const start = await orRefusal(() => startRecord(actor, providers, query));
  return (
    <>
      <PageHeader title="New record" trail={[{ href: "/maintain/records", label: "Records" }]}>
        {query.has("item")
          ? "Filled in from an inbox item, which publishing closes. Check its configuration for anything private."
          : query.has("release")
            ? "Filled in from a fix that nobody has reviewed. Check it against the pull request, and add a paste that shows the bug."
            : "Start with a paste that shows the bug. Nothing is public until you publish."}
      </PageHeader>
      {"refusal" in start ? (
        <Notice tone="warning">
          {start.refusal} <Link href="/maintain">Back to the inbox</Link>
        </Notice>
      ) : (
        <RecordEditor
          key={String(query)}
          stored={{ record: start.value.record, revision: 0 }}
          keptAs={`${actor.id} new ${query}`}
          providers={providers}
          item={start.value.item}
        />
      )}
    </>
  );
}
