"use client";

import type { ReactNode } from "react";
import { ButtonLink } from "../ui/button";
import { useSession } from "./use-session";

/** On a record's public page, for those who may change it. */
export function MaintainLinks({ recordId, provider }: { recordId: string; provider: string }): ReactNode {
  const person = useSession();
  if (person?.role !== "admin" && !person?.providers.includes(provider)) return null;
  return (
    <>
      <ButtonLink href={`/maintain/records/${recordId}/status`}>Update status</ButtonLink>
      <ButtonLink href={`/maintain/records/${recordId}`}>Edit</ButtonLink>
    </>
  );
}
