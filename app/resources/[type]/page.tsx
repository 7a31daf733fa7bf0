import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { FeedLink } from "@/components/records/feed-link";
import { RecordList } from "@/components/records/record-list";
import { FactSections, historyRange } from "@/components/facts/fact-sections";
import { pageMetadata } from "@/components/shell/page-metadata";
import type { RouteProps } from "@/components/shell/route-props";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { Paged } from "@/components/ui/paged";
import { queryHref } from "@/components/ui/query-href";
import { tellsOfFix } from "@/core/catalog/fact";
import { canMaintain } from "@/server/accounts/actor";
import { viewResource } from "@/server/releases/view-resource";
import { visitor } from "@/app/page-actor";
import { MISSING, missingPage } from "../../missing-page";

const load = cache(viewResource);

export async function generateMetadata({ params }: RouteProps<"type">): Promise<Metadata> {
  const view = await load((await params).type);
  if (!view) return MISSING;
  const { type, records, isKnown } = view;
  return {
    ...pageMetadata({
      title: `Known issues of ${type}`,
      description: `Provider bugs of the Terraform resource ${type}, with workarounds, the releases that fix them, and the history of its arguments.`,
      path: `/resources/${type}`,
      feed: true,
    }),
    robots: records.length === 0 && !isKnown ? "noindex" : undefined,
  };
}

export default async function ResourcePage({ params, searchParams }: RouteProps<"type">): Promise<ReactNode> {
  const view = await load((await params).type);
  if (!view) return missingPage();
  const { type, provider, records, providerWide } = view;
  const address = { path: `/resources/${type}`, query: await searchParams };
  return (
    <Page>
      <PageHeader
        title={<span className="font-mono">{type}</span>}
        trail={[
          { href: "/providers", label: "Providers" },
          { href: `/providers/${provider.source}`, label: provider.name },
        ]}
        actions={
          <>
            <FeedLink page={`/resources/${type}`} />
            <ButtonLink
              variant="primary"
              href={queryHref("/upgrade", { provider: provider.source, resource: type })}
            >
              Check an upgrade
            </ButtonLink>
          </>
        }
      />
      <Section id="issues" title="Known issues" count={records.length}>
        {records.length > 0 ? (
          <Paged items={records} size={25} address={address} parameter="issues" label="Pages of known issues">
            {(shown) => <RecordList records={shown} />}
          </Paged>
        ) : (
          <EmptyState
            title="No record names this type"
            actions={<ButtonLink href="/">Diagnose a plan</ButtonLink>}
          >
            That does not make it free of bugs. The feed will tell you of the first record.
          </EmptyState>
        )}
      </Section>
      {providerWide.length > 0 && (
        <Section
          id="provider-wide"
          title="Provider-wide issues"
          count={providerWide.length}
          description={`Any resource type of ${provider.name} can meet these.`}
        >
          <Paged
            items={providerWide}
            size={25}
            address={address}
            parameter="provider-wide"
            label="Pages of provider-wide issues"
          >
            {(shown) => <RecordList records={shown} />}
          </Paged>
        </Section>
      )}
      <FactSections
        view={view}
        of="type"
        address={address}
        canHide={canMaintain(await visitor(), provider.source)}
      />
      {view.facts.every(tellsOfFix) && (
        <p className="text-muted">
          {view.history &&
            (view.isKnown
              ? "None of its arguments has changed. "
              : "No release that was read has this type. ")}
          {historyRange(view)}
        </p>
      )}
    </Page>
  );
}
