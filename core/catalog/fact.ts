import { compareText } from "../text/compare-text";
import { compareVersions } from "../versions/order";
import type { Fact } from "./catalog";

/** What a changelog line says of an attribute. */
export const NOTE_KINDS = ["fix", "fixes-replacement", "adds-replacement"] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** What a release did to the provider's schema. */
export const SCHEMA_KINDS = [
  "added",
  "removed",
  "deprecated",
  "required",
  "optional",
  "computed",
  "reshaped",
  "state-version",
  "default",
  "forces-replacement",
] as const;
export type SchemaKind = (typeof SCHEMA_KINDS)[number];

/**
 * These tell of no change. `read`: the origin has read this release. `present`: a path's shape, where it
 * came with its parent or was there from the start. `replaced`: what to use instead.
 */
const SUPPORTING_KINDS = ["read", "present", "replaced"] as const;

/** `fixed`: one fix to one type, with a `FixDetail` and no path. */
export const FACT_KINDS = [...NOTE_KINDS, "fixed", ...SCHEMA_KINDS, ...SUPPORTING_KINDS] as const;
export type FactKind = (typeof FACT_KINDS)[number];

/** What a fact was derived from, and whether a rule or a model derived it. */
export const FACT_ORIGINS = [
  "advice-model",
  "changelog-model",
  "changelog-rule",
  "docs-rule",
  "fix-model",
  "fix-rule",
  "schema-rule",
  "source-rule",
] as const;
export type FactOrigin = (typeof FACT_ORIGINS)[number];

export const CHANGELOG_ORIGINS = FACT_ORIGINS.filter((origin) => origin.startsWith("changelog-"));

/** The origins from which a release's whole schema can be put together, surest first. */
export const HISTORY_ORIGINS = ["schema-rule", "docs-rule"] as const;
export type HistoryOrigin = (typeof HISTORY_ORIGINS)[number];

export function isOfHistory({ origin }: Pick<Fact, "origin">): boolean {
  return HISTORY_ORIGINS.some((each) => each === origin);
}

export function derivedBy(origin: FactOrigin): "rule" | "model" {
  return origin.endsWith("-model") ? "model" : "rule";
}

/** For a fact that has none of these. */
export const NO_DETAILS = { after: null, detail: null, replacement: null } as const;

/** A release note: a changelog's word on one attribute. */
export type Note = Fact & { kind: NoteKind };

export function isNote(fact: Fact): fact is Note {
  return CHANGELOG_ORIGINS.includes(fact.origin) && NOTE_KINDS.some((kind) => kind === fact.kind);
}

/** Shared by the facts that differ only in their path, such as those of one changelog line. */
export function lineKey({ provider, type, kind, release, url }: Fact): string {
  return [provider, type, kind, release, url].join(" ");
}

export type FactIdentity = Pick<Fact, "provider" | "type" | "path" | "kind" | "release"> & {
  url?: string | null;
};

/** Without the origin, so that a hidden fact stays hidden when a sync finds it another way. Only its link tells one fix from another. */
export function factKey({ provider, type, path, kind, release, url }: FactIdentity): string {
  return [provider, type, (kind === "fixed" ? url : path) ?? "", kind, release].join(" ");
}

/** The order of facts wherever they are stored. */
export function compareFacts(a: Fact, b: Fact): number {
  return (
    compareText(a.provider, b.provider) ||
    compareText(a.type, b.type) ||
    compareText(a.path, b.path) ||
    (a.release === b.release ? 0 : compareVersions(a.release, b.release)) ||
    compareText(a.kind, b.kind) ||
    compareText(a.url, b.url) ||
    (a.kind === "fixed" ? -1 : 1) * compareText(a.origin, b.origin)
  );
}

function derivedFrom(origin: FactOrigin): string {
  return origin.slice(0, origin.indexOf("-"));
}

/**
 * In order, and each once. One that a model and a rule both took from the same place keeps the warier label, the
 * model's, but for a fix: the rule's has the changed functions too. Facts from different places all stay, since
 * each history is replayed from its own facts alone.
 */
export function distinctFacts(facts: readonly Fact[]): Fact[] {
  return facts.toSorted(compareFacts).filter((fact, at, sorted) => {
    const earlier = sorted[at - 1];
    if (!earlier || compareFacts(earlier, { ...fact, origin: earlier.origin }) !== 0) return true;
    return derivedFrom(earlier.origin) !== derivedFrom(fact.origin);
  });
}

export function tellsOfFix(fact: Fact): boolean {
  return fact.kind === "fixed" || (isNote(fact) && fact.kind !== "adds-replacement");
}
