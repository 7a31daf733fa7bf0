import type { z } from "zod";
import type * as schemas from "./catalog-schema";
import type { CompactGuide, Guide } from "./guide";
import type { IssueRecord } from "./record";
import { threadKey } from "./thread-key";

/** What matching and advice need: all of it, or the part that one question needs. */
export type Catalog = z.output<typeof schemas.catalogSchema>;
export type Provider = z.output<typeof schemas.providerSchema>;
export type Release = z.output<typeof schemas.releaseSchema>;
export type Coverage = z.output<typeof schemas.coverageSchema>;

/** What one release changed. It holds names and numbers, and is never edited. */
export type Fact = z.output<typeof schemas.factSchema>;

/** The part of a record that matching and advice need. */
export type CompactRecord = z.output<typeof schemas.compactRecordSchema>;
export type CompactSignature = CompactRecord["signatures"][number];

/** Its own thread first, and each thread once. */
export function upstreamUrls({ upstream }: Pick<IssueRecord, "upstream">): string[] {
  const urls = upstream.issue ? [upstream.issue, ...upstream.duplicates] : upstream.duplicates;
  const keys = urls.map(threadKey);
  return urls.filter((url, index) => keys.indexOf(threadKey(url)) === index);
}

export function compactRecord(record: IssueRecord): CompactRecord {
  return {
    id: record.id,
    title: record.title,
    provider: record.provider,
    resourceTypes: record.resourceTypes,
    attributes: record.attributes,
    symptom: record.symptom,
    severity: record.severity,
    defectClass: record.defectClass,
    rootCause: record.rootCause,
    workarounds: record.workarounds,
    resolution: record.resolution,
    versions: record.versions,
    upstream: upstreamUrls(record),
    signatures: record.signatures.map(({ because, confidence, distinctive, when }) => ({
      because,
      confidence,
      distinctive,
      when,
    })),
  };
}

export function compactGuide({ sources, madeWith, examples, signatures, ...told }: Guide): CompactGuide {
  return { ...told, signatures: signatures.map(({ matches, lookalikes, ...signature }) => signature) };
}
