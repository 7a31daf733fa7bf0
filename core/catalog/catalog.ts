import type { IssueRecord } from "./record";
import type { Signature } from "./signature";
import type { PatternId, Severity } from "./vocabulary";

export const CATALOG_FORMAT = 1;

export interface Release {
  version: string;
  /** `YYYY-MM-DD`. */
  date: string | null;
}

export interface Provider {
  /** `namespace/name` in lower case. */
  source: string;
  name: string;
  /** What its resource types start with, before the first underscore. */
  typePrefix: string;
  repository: string | null;
  /** In version order. */
  releases: Release[];
}

/** A changelog line, reduced to facts. */
export interface ReleaseNote {
  provider: string;
  version: string;
  type: string;
  attributes: string[];
  url: string | null;
  effect: "fix" | "fixes-replacement" | "adds-replacement";
}

/** What we tell about a general defect. */
export interface Pattern {
  id: PatternId;
  title: string;
  severity: Severity;
  looks: string;
  example: string;
  cause: string;
  workarounds: { summary: string; risk: string; snippet: string | null }[];
  providerFix: string;
  /** What gives it away: phrases of an error, or the names of members that platforms add. */
  telltales?: string[];
}

export type CompactSignature = Omit<Signature, "matches" | "lookalikes">;

/** The part of a record that matching and advice need. */
export interface CompactRecord extends Pick<
  IssueRecord,
  | "id"
  | "title"
  | "provider"
  | "resourceTypes"
  | "attributes"
  | "symptom"
  | "severity"
  | "defectClass"
  | "rootCause"
  | "workarounds"
  | "resolution"
  | "versions"
> {
  /** URLs of the thread and its duplicates. */
  upstream: string[];
  signatures: CompactSignature[];
}

/** The body of `GET /api/v1/catalog`, and the file that the CLI carries. */
export interface Catalog {
  format: typeof CATALOG_FORMAT;
  revision: string;
  /** ISO 8601. */
  updated: string;
  providers: Provider[];
  patterns: Pattern[];
  records: CompactRecord[];
  notes: ReleaseNote[];
}

export function upstreamUrls({ upstream }: Pick<IssueRecord, "upstream">): string[] {
  return upstream.issue ? [upstream.issue, ...upstream.duplicates] : upstream.duplicates;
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
