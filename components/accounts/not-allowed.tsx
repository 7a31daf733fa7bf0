import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "../ui/button";
import { EmptyState } from "../ui/empty-state";

export function NotAllowed(): ReactNode {
  return (
    <>
      <h1 className="sr-only">Not allowed</h1>
      <EmptyState
        title="This page is not yours to use"
        icon={<Lock />}
        actions={<ButtonLink href="/maintain">Back to the inbox</ButtonLink>}
      >
        It is for admins, or for the maintainers of another provider. An admin can change what you look after.
      </EmptyState>
    </>
  );
}
