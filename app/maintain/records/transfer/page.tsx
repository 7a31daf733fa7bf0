import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ExportForm } from "@/components/editor/export-form";
import { ImportForm } from "@/components/editor/import-form";
import { PageHeader, Section } from "@/components/ui/page";
import { maintainedProviders } from "@/server/editing/list-maintained";
import { pageActor } from "@/app/page-actor";

export const metadata: Metadata = { title: "Export and import" };

export default async function TransferPage(): Promise<ReactNode> {
  const providers = await maintainedProviders(await pageActor("/maintain/records/transfer"));
  return (
    <>
      <PageHeader title="Export and import" trail={[{ href: "/maintain/records", label: "Records" }]}>
        Records travel as the files of the bundled catalog: a folder each, with record.yaml, main.tf and
        examples. Providers and releases that were added here go with them, and an admin&apos;s import adds
        those too.
      </PageHeader>
      <div className="grid gap-8 md:grid-cols-2">
        <Section title="Export" description="Unzip it over a checkout to contribute by pull request.">
          <div className="card p-4">
            <ExportForm providers={providers.map(({ source }) => source)} />
          </div>
        </Section>
        <Section title="Import" description="You see what would change before anything is saved.">
          <div className="card p-4">
            <ImportForm />
          </div>
        </Section>
      </div>
    </>
  );
}
