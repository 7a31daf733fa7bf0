import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { FeedLink } from "@/components/records/feed-link";
import { RecordList } from "@/components/records/record-list";
import { NoteTable } from "@/components/releases/note-table";
import { pageMetadata } from "@/components/shell/page-metadata";
import type { RouteProps } from "@/components/shell/route-props";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { queryHref } from "@/components/ui/query-href";
import { viewResource } from "@/server/releases/view-resource";
import { MISSING, missingPage } from "../../missing-page";

const load = cache(viewResource);

export async function generateMetadata({ params }: RouteProps<"type">): Promise<Metadata> {
  const view = await load((await params).type);
  if (!view) return MISSING;
  const { type, records, notes } = view;
  return {
    ...pageMetadata({
      title: `Known issues of ${type}`,
      description: `Provider bugs of the Terraform resource ${type}, with workarounds and the releases that fix them.`,
      path: `/resources/${type}`,
      feed: true,
    }),
    robots: records.length + notes.length === 0 ? "noindex" : undefined,
  };
}

export default async function ResourcePage({ params }: RouteProps<"type">): Promise<ReactNode> {
  const view = await load((await params).type);
  if (!view) return missingPage();
  const { type, provider, records, notes } = view;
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
      <Section title="Known issues" count={records.length}>
        {records.length > 0 ? (
          <RecordList records={records} />
        ) : (
          <EmptyState
            title="No record names this type"
            actions={<ButtonLink href="/">Diagnose a plan</ButtonLink>}
          >
            That does not make it free of bugs. The feed will tell you of the first record.
          </EmptyState>
        )}
      </Section>
      <NoteTable notes={notes} by="version" />
    </Page>
  );
}
