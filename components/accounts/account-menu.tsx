"use client";

import { Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "../ui/button";
import { useSession } from "./use-session";

export function AccountMenu(): ReactNode {
  const person = useSession();
  return (
    <div className="needs-script flex min-w-16 justify-end">
      {person && (
        <ButtonLink href="/maintain" size="sm" title={`Signed in as ${person.name}`}>
          <Inbox />
          Maintain
        </ButtonLink>
      )}
      {person === null && (
        <ButtonLink href="/sign-in" size="sm" variant="ghost">
          Sign in
        </ButtonLink>
      )}
    </div>
  );
}
