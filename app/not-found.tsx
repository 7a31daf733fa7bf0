import { SearchX } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader } from "@/components/ui/page";

export const metadata: Metadata = { title: "Page not found" };

export default function NotFound(): ReactNode {
  return (
    <Page width="narrow">
      <PageHeader title="Page not found" />
      <EmptyState
        icon={<SearchX />}
        title="Nothing is at this address"
        actions={
          <>
            <ButtonLink href="/issues" variant="primary">
              Search known issues
            </ButtonLink>
            <ButtonLink href="/">Diagnose a plan</ButtonLink>
          </>
        }
      >
        The link may be mistyped, or belong to a portal with another catalog.
      </EmptyState>
    </Page>
  );
}
