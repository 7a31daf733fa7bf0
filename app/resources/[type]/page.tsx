import type { Metadata } from "next";
import { notFound } from "next/navigation";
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

const load = cache(async (type: string) => (await viewResource(type)) ?? notFound());

export async function generateMetadata({ params }: RouteProps<"type">): Promise<Metadata> {
  const { type, records, notes } = await load((await params).type);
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
  const { type, provider, records, notes } = await load((await params).type);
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
