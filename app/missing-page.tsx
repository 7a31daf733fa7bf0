import type { Metadata } from "next";
import type { ReactNode } from "react";
import { setPageStatus } from "@/server/http/page-status";
import NotFound, { metadata } from "./not-found";

export const MISSING: Metadata = { ...metadata, robots: "noindex" };

/** In place of Next's `notFound()`, whose page is blank until a script fills it. */
export function missingPage(): ReactNode {
  setPageStatus(404);
  return <NotFound />;
}
