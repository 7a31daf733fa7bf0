import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { MaintainLinks } from "@/components/accounts/maintain-links";
import { SeverityBadge } from "@/components/records/badges";
import { FeedLink } from "@/components/records/feed-link";
import { FixBadges } from "@/components/records/fix-badges";
import { SYMPTOM_LABELS } from "@/components/records/labels";
import { RecordBody } from "@/components/records/record-body";
import { RecordFacts } from "@/components/records/record-facts";
import { pageMetadata } from "@/components/shell/page-metadata";
import type { RouteProps } from "@/components/shell/route-props";
import { Badge } from "@/components/ui/badge";
import { InlineText } from "@/components/ui/inline-text";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { queryHref, toSearchParams } from "@/components/ui/query-href";
import { fixInView } from "@/core/status/in-view";
import { parseVersion } from "@/core/versions/order";
import { countConfirmations } from "@/server/inbox/count-confirmations";
import { viewRecord } from "@/server/search/view-record";
import { MISSING, missingPage } from "../../missing-page";

const load = cache(viewRecord);

export async function generateMetadata({ params }: RouteProps<"id">): Promise<Metadata> {
  const view = await load((await params).id);
  if (!view) return MISSING;
  const { record } = view;
  const title = `${record.title} (${record.resourceTypes[0]})`;
  return {
    ...pageMetadata({ title, description: record.summary, path: `/issues/${record.id}`, feed: true }),
    robots: record.resolution === "withdrawn" ? "noindex" : undefined,
  };
}

export default async function RecordPage({ params, searchParams }: RouteProps<"id">): Promise<ReactNode> {
  const view = await load((await params).id);
  if (!view) return missingPage();
  const { record, provider } = view;
  const typed = toSearchParams(await searchParams).get("version") ?? "";
  // Temporary, since a merge can be undone.
  if (record.duplicateOf) redirect(queryHref(`/issues/${record.duplicateOf}`, { version: typed }));
  const version = parseVersion(typed);

  return (
    <Page>
      <PageHeader
        title={<InlineText>{record.title}</InlineText>}
        trail={[
          { href: "/issues", label: "Known issues" },
          { href: queryHref("/issues", { provider: provider.source }), label: provider.name },
        ]}
        actions={
          <>
            <MaintainLinks recordId={record.id} provider={record.provider} />
            <FeedLink page={`/issues/${record.id}`} />
          </>
        }
      >
        <div className="flex flex-wrap gap-1.5">
          <SeverityBadge severity={record.severity} />
          <FixBadges
            {...record}
            fixedIn={fixInView(record.versions, provider.releases, version)}
            version={version}
          />
          <Badge>{SYMPTOM_LABELS[record.symptom]}</Badge>
        </div>
      </PageHeader>
      <div className="grid items-start gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <RecordBody view={view} typed={typed} confirmations={await countConfirmations(record)} />
        <aside aria-label="About this record" className="min-w-0 space-y-5 max-lg:border-t max-lg:pt-6">
          <RecordFacts view={view} />
          {view.bundled && (
            <Notice tone="neutral" className="text-xs leading-relaxed">
              This bundled record was compiled by a model from public sources and was not run against a cloud.
              Read your plan before you act on it.
            </Notice>
          )}
        </aside>
      </div>
    </Page>
  );
}
