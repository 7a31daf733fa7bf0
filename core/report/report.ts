import type { Coverage } from "@/core/catalog/catalog";
import type { Blame, Confidence, GuideTopic, Status } from "@/core/catalog/vocabulary";
import type { ChangeAction, Location, Observations, Warning } from "@/core/read/observations";
import type { SchemaChange } from "@/core/schema/schema-change";
import type { FixNote } from "@/core/status/fix-notes";

export interface ReportedChange {
  id: string;
  address: string;
  unit?: string;
  type: string;
  /** `none`: only moved or imported. */
  action: ChangeAction;
  /** A replacement that forgets the old object, and so destroys nothing. */
  keepsOld?: boolean;
  forcesReplacement: string[];
  /** Id of the change at the root of the chain. */
  causedBy: string | null;
  /** Id of the change that this one follows directly. */
  follows?: string;
  /** Set where the user asked for the replacement. */
  deliberate?: "tainted" | "requested" | "triggered";
  location: Location;
}

export interface FindingIssue {
  id: string;
  title: string;
  provider: string;
  /** Its page; null where there is no portal. */
  url: string | null;
  upstream: string[];
  resolution: string;
  /** At the user's version. */
  status: Status;
  fixedIn: string | null;
  upgradeTo: string | null;
  /** What the record says of the fix in `upgradeTo`, else in `fixedIn`. */
  fixNotes: FixNote[];
}

export const FINDING_KINDS = ["known-issue", "pattern", "release-note", "schema-change", "guide"] as const;

export interface Finding {
  kind: (typeof FINDING_KINDS)[number];
  blame: Blame;
  /** Set where a deliberate edit would look the same. The reason then says so first. */
  mayBeAnEdit?: boolean;
  confidence: Confidence;
  severity: string;
  title: string;
  reason: string;
  addresses: string[];
  changeIds: string[];
  /** The units in which it matched, where the paste has units. */
  units?: string[];
  /** Set where it was judged on the version of the provider's `-beta` twin, whose source this is. */
  installedAs?: string;
  attribute: string | null;
  locations: Location[];
  pattern: string | null;
  rootCause: string | null;
  workarounds: { summary: string; risk: string; snippet: string | null; destructive?: boolean }[];
  issue: FindingIssue | null;
  /** On a `release-note` finding: a fix, and its first stable release. */
  releaseNote?: {
    provider: string;
    version: string;
    url: string | null;
    derivedBy: "rule" | "model";
    /** As facts name it. */ type: string;
    /** Null where the user has the fix already. */ upgradeTo: string | null;
  };
  /** On a `schema-change` finding. */
  schemaChange?: SchemaChange;
  /** On a finding that a written guide makes. `url` is null where there is no portal. */
  guide?: { id: string; topic: GuideTopic; confirm: string; url: string | null };
}

/** The provider whose version decides a finding, if one does. */
export function providerOf({ installedAs, issue, releaseNote, schemaChange }: Finding): string | null {
  return installedAs ?? (issue ?? releaseNote ?? schemaChange)?.provider ?? null;
}

/** One move for a provider that covers all of its findings. */
export interface Recommendation {
  provider: string;
  /** The units that should move, where their versions differ. */
  units?: string[];
  from: string | null;
  to: string;
  /** Ids of the matched records that the move ends, and of those that it does not. */
  fixes: string[];
  leaves: string[];
  /** Known issues that the move brings, where no release avoids them. */
  brings: { id: string; title: string }[];
  /** Bugs that destroy data on the same resource types, which `to` still has and a later release ends. */
  remains?: { id: string; title: string; fixedIn: string }[];
  /** A version constraint that starts at `to`, and ends before a serious bug that has no fix. */
  constraint: string;
  /** Releases that the constraint allows, and that bring a serious bug. */
  skip: string[];
  /** The same as a `required_providers` block. */
  snippet: string;
}

/** The answer to a paste. It points to lines and repeats no value. */
export interface Report {
  /** The answer in one sentence. */
  headline: string;
  inputs: Observations["inputs"];
  tool: Observations["tool"];
  /** Where units differ in a provider's version, it is listed once for each. */
  providers: { source: string; version: string | null; unit?: string }[];
  /** What the catalog holds on each provider of the paste. Null for one that it lacks. */
  coverage: { provider: string; holds: Coverage | null }[];
  catalog: { revision: string; updated: string };
  complete: boolean;
  changes: ReportedChange[];
  /** Best first. */
  findings: Finding[];
  recommendations: Recommendation[];
  /** Ids of changes that no high or medium finding and no chain explains. */
  unexplained: string[];
  warnings: Warning[];
}
