import type { VersionEvent } from "@/core/catalog/record";
import type { Receipt, VisitorReport } from "@/server/inbox/schemas";
import { printWarning } from "../output/terminal";
import type { PortalClient } from "./portal-client";

/** What a maintainer accepts to give the record this event. */
export function versionReport(
  record: string,
  { event, version, note }: Pick<VersionEvent, "event" | "version" | "note">,
): VisitorReport {
  return {
    kind: event === "fixed" ? "fixed-for-me" : "still-happens",
    record,
    version,
    note: note ?? undefined,
  };
}

export async function sendReport(portal: PortalClient, report: VisitorReport): Promise<void> {
  const { id } = await portal.json<Receipt>("POST", "/api/v1/reports", report);
  printWarning(`sent to the inbox of ${portal.url} as ${id}`);
}
