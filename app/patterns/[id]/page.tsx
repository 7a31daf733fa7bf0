import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { RecordList } from "@/components/records/record-list";
import { WorkaroundList } from "@/components/records/workaround-list";
import { pageMetadata } from "@/components/shell/page-metadata";
import type { RouteProps } from "@/components/shell/route-props";
import { HighlightedCode } from "@/components/ui/highlighted-code";
import { InlineText } from "@/components/ui/inline-text";
import { Markdown } from "@/components/ui/markdown";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { getPatterns } from "@/server/catalog/get-providers";
import { countByClass, recordsOfClass } from "@/server/search/records-of-class";
import { MISSING, missingPage } from "../../missing-page";

const load = cache(async (id: string) => (await getPatterns()).find((pattern) => pattern.id === id));

export async function generateMetadata({ params }: RouteProps<"id">): Promise<Metadata> {
  const pattern = await load((await params).id);
  if (!pattern) return MISSING;
  const { id, title, looks } = pattern;
  return pageMetadata({ title, description: looks, path: `/patterns/${id}` });
}

export default async function PatternPage({ params }: RouteProps<"id">): Promise<ReactNode> {
  const pattern = await load((await params).id);
  if (!pattern) return missingPage();
  const [records, counts] = await Promise.all([recordsOfClass(pattern.id), countByClass()]);
  const total = counts.get(pattern.id) ?? 0;
  return (
    <Page>
      <PageHeader
        title={<InlineText>{pattern.title}</InlineText>}
        trail={[{ href: "/patterns", label: "Patterns" }]}
      />
      <div className="grid items-start gap-x-10 gap-y-8 lg:grid-cols-2">
        <div className="min-w-0 space-y-8">
          <Section title="How it looks">
            <Markdown>{pattern.looks}</Markdown>
            <HighlightedCode language="output" title="An example" code={pattern.example} />
          </Section>
          <Section title="The usual cause">
            <Markdown>{pattern.cause}</Markdown>
          </Section>
        </div>
        <div className="min-w-0 space-y-8">
          <Section title="What to do today">
            <WorkaroundList workarounds={pattern.workarounds} />
          </Section>
          <Section title="The fix in the provider">
            <Markdown>{pattern.providerFix}</Markdown>
          </Section>
        </div>
      </div>
      <Section
        title="Records of this kind"
        count={total}
        description={total > records.length && `The worst ${records.length}.`}
      >
        {records.length > 0 ? (
          <RecordList records={records} />
        ) : (
          <p className="text-muted">The catalog has none yet.</p>
        )}
      </Section>
    </Page>
  );
}
