import { isCurrent } from "@/core/catalog/resolution";
import type { CompactRecord } from "@/core/catalog/catalog";
import type { Workaround } from "@/core/catalog/record";
import { SEVERITIES, type Status } from "@/core/catalog/vocabulary";
import { CONFIDENCE_RANK, lower } from "@/core/match/logic";
import type { Match } from "@/core/match/signature";
import { weighRecord } from "@/core/match/weigh-record";
import type { Observations } from "@/core/read/observations";
import { fixNotes } from "@/core/status/fix-notes";
import { carries, fixedIn, isClean, statusAt, workaroundsAt } from "@/core/status/status";
import { compareText } from "@/core/text/compare-text";
import { upgradeFor } from "./advice";
import { groundsOf, listed, sentence } from "./grounds";
import { asPossibleEdit } from "./own-edit";
import type { Finding } from "./report";
import type { ProviderUsage } from "./provider-usage";

export interface KnownIssue {
  record: CompactRecord;
  usage: ProviderUsage;
  matches: Match[];
  /** The user's release has the bug. */
  carried: boolean;
  finding: Finding;
}

/** With no version known, a workaround says on which versions it holds. */
function withRange(
  { summary, risk, snippet, destructive, from, before }: Workaround,
  version: string | null,
): Finding["workarounds"][number] {
  const bounds =
    version === null ? [from && `from ${from}`, before && `before ${before}`].filter(Boolean) : [];
  return {
    summary: bounds.length > 0 ? `Only ${bounds.join(" and ")}: ${summary}` : summary,
    risk,
    snippet,
    destructive,
  };
}

function versionCaveat(record: CompactRecord, version: string | null, status: Status): string | null {
  if (version === null || status === "affected" || record.resolution === "not-a-bug") return null;
  if (status === "fixed")
    return `${version} should have the fix, so this may be a regression or another fault.`;
  if (status === "not-affected")
    return `${version} is older than this bug, so check the version that really ran.`;
  return carries(record.versions, version)
    ? `${version} is newer than the last release checked, and no fix is known.`
    : `The evidence does not reach ${version}.`;
}

function examine(
  record: CompactRecord,
  usage: ProviderUsage,
  observations: Observations,
  portalUrl: string | null,
): KnownIssue | null {
  const { version, provider, named } = usage;
  const status = statusAt(record.versions, version);
  const hasBug = isClean(status) ? false : (version !== null && carries(record.versions, version)) || null;
  const counted = weighRecord(record, observations, { named, hasBug });
  const [best] = counted;
  if (!best) return null;
  const matches = counted.flatMap((each) => each.matches);

  const caveat = versionCaveat(record, version, status);
  const fix = fixedIn(record.versions, provider.releases, version);
  const upgrade = upgradeFor(record, usage);
  const brings = upgrade?.brings.map(({ title }) => `"${title}"`) ?? [];
  const reason = [
    ...new Set(counted.map(({ signature }) => sentence(signature.because))),
    matches[0]?.confidence !== best.signature.confidence &&
      (matches[0]?.typed
        ? "The paste shows only a part of this."
        : "The paste does not name the resource type."),
    best.confidence !== matches[0]?.confidence && "Many other faults give the same error.",
    caveat,
    brings.length > 0 &&
      `Every release with the fix has another known issue: ${upgrade?.version} brings ${listed(brings)}.`,
  ];
  const finding: Finding = {
    kind: "known-issue",
    blame:
      record.resolution === "not-a-bug"
        ? "configuration"
        : best.confidence === "low"
          ? "unknown"
          : "provider",
    confidence: caveat ? lower(best.confidence, "medium") : best.confidence,
    severity: record.severity,
    title: record.title,
    reason: reason.filter(Boolean).join(" "),
    ...groundsOf(matches),
    pattern: record.defectClass,
    rootCause: record.rootCause,
    workarounds: workaroundsAt(record.workarounds, version).map((workaround) =>
      withRange(workaround, version),
    ),
    issue: {
      id: record.id,
      title: record.title,
      provider: record.provider,
      url: portalUrl === null ? null : `${portalUrl.replace(/\/$/, "")}/issues/${record.id}`,
      upstream: record.upstream,
      resolution: record.resolution,
      status,
      fixedIn: fix,
      upgradeTo: upgrade?.version ?? null,
      fixNotes: fixNotes(record.versions, upgrade?.version ?? fix),
    },
  };
  const mayBeAnEdit = record.resolution !== "not-a-bug" && counted.every((each) => each.mayBeAnEdit);
  return {
    record,
    usage,
    matches,
    carried: hasBug === true,
    finding: mayBeAnEdit ? asPossibleEdit(finding) : finding,
  };
}

/** Higher first, place by place. */
function merit({ record, matches, finding }: KnownIssue): number[] {
  const status = finding.issue?.status ?? "unknown";
  return [
    CONFIDENCE_RANK[finding.confidence],
    Number(!finding.mayBeAnEdit),
    Number(matches[0]?.typed),
    Number(!isClean(status)),
    Number(finding.attribute !== null),
    Number(status === "affected"),
    Number(!record.resourceTypes.some((type) => type.includes("*"))),
    -SEVERITIES.indexOf(record.severity),
  ];
}

export function byMerit(a: KnownIssue, b: KnownIssue): number {
  const others = merit(b);
  return (
    merit(a)
      .map((value, at) => (others[at] ?? 0) - value)
      .find(Boolean) ?? compareText(a.record.id, b.record.id)
  );
}

function placesOf({ finding }: KnownIssue): string[] {
  return finding.locations.map(({ input, line, pointer }) => `${line ?? pointer} ${input}`);
}

/** Where two records fit the same lines, the user's version decides between them. */
function withoutRivals(issues: readonly KnownIssue[]): KnownIssue[] {
  const settled = new Set(
    issues.filter(({ carried, finding }) => carried && finding.confidence !== "low").flatMap(placesOf),
  );
  return issues.filter((issue) => issue.carried || !placesOf(issue).every((place) => settled.has(place)));
}

/** The records that a paste matches, best first. */
export function findKnownIssues(
  observations: Observations,
  usages: readonly ProviderUsage[],
  portalUrl: string | null,
): KnownIssue[] {
  return usages
    .flatMap((usage) =>
      withoutRivals(
        usage.records
          .filter(isCurrent)
          .flatMap((record) => examine(record, usage, observations, portalUrl) ?? []),
      ),
    )
    .sort(byMerit);
}
