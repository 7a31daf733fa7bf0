import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NotAllowed } from "@/components/accounts/not-allowed";
import { AddProvider } from "@/components/editor/provider-forms";
import { AddReleases } from "@/components/editor/release-forms";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { getProviders } from "@/server/catalog/get-providers";
import { pageActor } from "@/app/page-actor";

export const metadata: Metadata = { title: "Providers and releases" };

export default async function ProvidersPage(): Promise<ReactNode> {
  const actor = await pageActor("/maintain/providers");
  if (actor.role !== "admin") return <NotAllowed />;
  return (
    <>
      <PageHeader title="Providers and releases" actions={<AddProvider />}>
        A record can name only releases that are listed here. A sync adds them from the repository; add one by
        hand when it cannot.
      </PageHeader>
      <Table label="Providers">
        <thead>
          <tr>
            <th>Provider</th>
            <th className="max-sm:hidden">Resource types</th>
            <th className="max-sm:hidden">Releases</th>
            <th>Highest</th>
            <th>
              <span className="sr-only">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {(await getProviders()).map(({ source, name, typePrefix, releases }) => (
            <tr key={source}>
              <td>
                <Link href={`/providers/${source}`}>{name}</Link>
                <span className="block font-mono text-xs text-muted">{source}</span>
              </td>
              <td className="font-mono text-xs max-sm:hidden">{typePrefix}_*</td>
              <td className="tabular-nums max-sm:hidden">{releases.length}</td>
              <td className="tabular-nums">{releases.at(-1)?.version ?? "None yet"}</td>
              <td>
                <div className="flex flex-wrap justify-end gap-2">
                  <AddReleases source={source} size="sm" className="max-sm:hidden" />
                  <ButtonLink size="sm" href={`/maintain/providers/${source}`} aria-label={`Edit ${source}`}>
                    Edit
                  </ButtonLink>
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </>
  );
}
