import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { NotAllowed } from "@/components/accounts/not-allowed";
import { EditProvider, RemoveProvider } from "@/components/editor/provider-forms";
import { AddReleases, ReleaseActions } from "@/components/editor/release-forms";
import type { RouteProps } from "@/components/shell/route-props";
import { formatDay } from "@/components/ui/format-day";
import { PageHeader, Section } from "@/components/ui/page";
import { Paged } from "@/components/ui/paged";
import { Table } from "@/components/ui/table";
import { getProvider } from "@/server/catalog/get-providers";
import { providerInUse } from "@/server/editing/remove-provider";
import { pageActor } from "@/app/page-actor";

export const metadata: Metadata = { title: "Edit a provider" };

export default async function ProviderPage({
  params,
  searchParams,
}: RouteProps<"namespace" | "name">): Promise<ReactNode> {
  const { namespace, name } = await params;
  const path = `/maintain/providers/${namespace}/${name}`;
  if ((await pageActor(path)).role !== "admin") return <NotAllowed />;
  const { releases, ...provider } = (await getProvider(`${namespace}/${name}`)) ?? notFound();
  const { source, typePrefix, repository } = provider;
  const obstacle = await providerInUse(source);
  return (
    <>
      <PageHeader
        title={provider.name}
        trail={[{ href: "/maintain/providers", label: "Providers" }]}
        actions={
          <>
            <EditProvider provider={provider} />
            {!obstacle && <RemoveProvider source={source} />}
          </>
        }
      >
        <p className="font-mono text-xs wrap-anywhere">
          {[source, `${typePrefix}_*`, repository].filter(Boolean).join(" · ")}
        </p>
        {obstacle && <p>It cannot be removed: {obstacle}.</p>}
      </PageHeader>
      <Section id="page" title="Releases" count={releases.length} actions={<AddReleases source={source} />}>
        {releases.length > 0 && (
          <Paged
            items={releases.toReversed()}
            size={50}
            address={{ path, query: await searchParams }}
            parameter="page"
            label="Pages of releases"
          >
            {(shown) => (
              <Table label="List of releases">
                <thead>
                  <tr>
                    <th>Version</th>
                    <th>Date</th>
                    <th>
                      <span className="sr-only">Actions</span>
                    </th>
                  </tr>
                </thead>
                <tbody>
                  {shown.map((release) => (
                    <tr key={release.version}>
                      <td className="tabular-nums">{release.version}</td>
                      <td>{release.date ? formatDay(release.date) : "Not known"}</td>
                      <td>
                        <ReleaseActions source={source} release={release} />
                      </td>
                    </tr>
                  ))}
                </tbody>
              </Table>
            )}
          </Paged>
        )}
      </Section>
    </>
  );
}
