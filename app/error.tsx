"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader } from "@/components/ui/page";

export default function PageError({ error }: { error: Error & { digest?: string } }): ReactNode {
  return (
    <Page width="narrow">
      <PageHeader title="This page could not be loaded" />
      <EmptyState
        title="The portal met an error"
        actions={
          <Button variant="primary" onClick={() => location.reload()}>
            Try again
          </Button>
        }
      >
        Its database may be away for a moment.
        {error.digest && (
          <>
            {" "}
            If this lasts, give its operator the reference <code className="inline-code">{error.digest}</code>
            .
          </>
        )}
      </EmptyState>
    </Page>
  );
}
