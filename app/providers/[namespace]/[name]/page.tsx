import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FeedLink } from "@/components/records/feed-link";
import { MatrixSection } from "@/components/releases/matrix-section";
import { ReleaseTable } from "@/components/releases/release-table";
import { RenovateSnippet } from "@/components/releases/renovate-snippet";
import { seriesOf } from "@/components/releases/series";
import { SeriesTabs } from "@/components/releases/series-tabs";
import { TypeLinks } from "@/components/releases/type-links";
import { pageMetadata } from "@/components/shell/page-metadata";
import type { RouteProps } from "@/components/shell/route-props";
import { ButtonLink } from "@/components/ui/button";
import { ExternalLink, Link } from "@/components/ui/link";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { queryHref } from "@/components/ui/query-href";
import { counted } from "@/core/text/wording";
import { getProvider } from "@/server/catalog/get-providers";
import { describeFacts } from "@/core/catalog/coverage";
import { providerCoverage } from "@/server/delivery/provider-coverage";
import { providerRecords } from "@/server/releases/provider-records";
import { providerRuns } from "@/server/releases/provider-runs";
import { changesByRelease } from "@/server/releases/release-changes";
import { countTypes } from "@/server/search/count-facets";
import { settings } from "@/server/settings";
import { MISSING, missingPage } from "../../../missing-page";

type Props = RouteProps<"namespace" | "name">;

const MOST_TYPES = 200;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { namespace, name } = await params;
  const provider = await getProvider(`${namespace}/${name}`);
  if (!provider) return MISSING;
  const { source } = provider;
  return pageMetadata({
    title: `Known issues of ${source}`,
    description: `Which releases of the Terraform provider ${source} have which known bugs, and which fix them.`,
    path: `/providers/${source}`,
    feed: true,
  });
}

export default async function ProviderPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ namespace, name }, query] = await Promise.all([params, searchParams]);
  const provider = await getProvider(`${namespace}/${name}`);
  if (!provider) return missingPage();
  const { source, releases, repository } = provider;
  const path = `/providers/${source}`;
  const records = await providerRecords(source);
  const coverage = (await providerCoverage()).get(source);
  const choices = seriesOf(releases);
  const series = choices.find(({ key }) => key === query.series) ?? choices[0];
  return (
    <Page>
      <PageHeader
        title={provider.name}
        trail={[{ href: "/providers", label: "Providers" }]}
        actions={
          <>
            <FeedLink page={path} />
            <ButtonLink variant="primary" href={queryHref("/upgrade", { provider: source })}>
              Check an upgrade
            </ButtonLink>
          </>
        }
      >
        <ExternalLink href={repository ?? undefined}>{source}</ExternalLink> has{" "}
        <Link href={queryHref("/issues", { provider: source })}>{counted(records.length, "record")}</Link> and{" "}
        {counted(releases.length, "release")} in the catalog.
        {coverage && ` Besides, it holds ${describeFacts(coverage)}.`}
      </PageHeader>
      <SeriesTabs path={path} choices={choices} current={series} />
      <MatrixSection
        path={path}
        series={series}
        records={records}
        runs={await providerRuns(source)}
        page={query.page}
      />
      <div className="grid items-start gap-8 pt-2 lg:grid-cols-2">
        <Section title="Releases" count={series.releases.length}>
          <ReleaseTable
            provider={source}
            releases={series.releases}
            changes={changesByRelease(provider, records)}
          />
        </Section>
        <div className="min-w-0 space-y-8">
          <TypeLinks
            counts={countTypes(
              records.map(({ resourceTypes }) => resourceTypes),
              MOST_TYPES,
            )}
          />
          <RenovateSnippet portal={settings().publicUrl} provider={source} />
        </div>
      </div>
    </Page>
  );
}
