import type { ReactNode } from "react";
import { SearchLayout } from "@/components/search/search-layout";
import { SearchResults } from "@/components/search/search-results";
import { pageMetadata } from "@/components/shell/page-metadata";
import type { RouteProps } from "@/components/shell/route-props";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { toSearchParams } from "@/components/ui/query-href";
import { searchForPage } from "@/server/search/search-for-page";

export const metadata = pageMetadata({
  title: "Known issues",
  description: "Search known Terraform provider bugs by resource type, attribute, error or version.",
  path: "/issues",
});

export default async function IssuesPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const { filters, result, ignored } = await searchForPage(toSearchParams(await searchParams));
  return (
    <Page>
      <PageHeader title="Known issues" />
      <SearchLayout filters={filters} counts={result.counts}>
        {ignored.map((reason) => (
          <Notice key={reason} tone="warning" role="alert" title="Part of this search was left out">
            {reason}
          </Notice>
        ))}
        <SearchResults result={result} filters={filters} />
      </SearchLayout>
    </Page>
  );
}
