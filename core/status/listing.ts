import type { CompactRecord, Provider } from "@/core/catalog/catalog";
import { fixInView } from "./in-view";

/** A record as lists show it, in pages, the API and the command. */
export interface Listing<Url = string | null> extends Omit<
  CompactRecord,
  "rootCause" | "workarounds" | "signatures"
> {
  /** Its page. Null where there is no portal. */
  url: Url;
  /** The first stable release that ends the range of the version in view, else its latest range. */
  fixedIn: string | null;
}

export function listingOf<Url extends string | null>(
  record: CompactRecord,
  providers: readonly Provider[],
  portalUrl: Url,
  version: string | null = null,
): Listing<Url> {
  const { rootCause, workarounds, signatures, ...listed } = record;
  const releases = providers.find(({ source }) => source === record.provider)?.releases ?? [];
  const url = (portalUrl === null ? null : `${portalUrl}/issues/${record.id}`) as Url;
  return { ...listed, url, fixedIn: fixInView(record.versions, releases, version) };
}
