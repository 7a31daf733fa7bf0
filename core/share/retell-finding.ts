import type { SettledFinding } from "../answer/own-edits";
import type { Catalog, Provider } from "../catalog/catalog";
import { derivedBy } from "../catalog/fact";
import { isCurrent, isLiveBug } from "../catalog/resolution";
import { describeFix } from "../fixes/describe-fix";
import { fixesOf } from "../fixes/fix";
import { listed } from "../report/grounds";
import type { Finding } from "../report/report";
import { describeChange } from "../schema/describe-change";
import { schemaHistories } from "../schema/history";
import { schemaChangeOf } from "../schema/schema-change";
import { fixNotes } from "../status/fix-notes";
import { fixedIn, statusAt, workaroundsAt } from "../status/status";
import { bugsOf, chooseRelease } from "../status/upgrade";
import { compareVersions, stableVersions } from "../versions/order";
import { knownRelease, linkNumber } from "./share-answer";
import type { Reference, SharedFinding } from "./shared-answer";

type Told = Pick<Finding, "kind" | "title"> & Partial<Finding>;
type To<Kind> = Extract<Reference, { kind: Kind }>;

interface Setting {
  catalog: Catalog;
  provider: Provider;
  version: string | null;
  /** The resource types in use. */
  types: string[];
}

function knownIssue(
  { id }: To<"known-issue">,
  { catalog, provider, version, types }: Setting,
): Told | undefined {
  const records = catalog.records.filter(
    (record) => record.provider === provider.source && isCurrent(record),
  );
  const record = records.find((each) => each.id === id);
  if (!record) return undefined;
  const { title, versions, resolution, upstream, rootCause, severity, resourceTypes } = record;
  const status = statusAt(versions, version);
  const fix = fixedIn(versions, provider.releases, version);
  const fixing = (from: string): string[] =>
    stableVersions(provider.releases).filter(
      (release) => compareVersions(release, from) > 0 && statusAt(versions, release) === "fixed",
    );
  const move =
    version !== null && status !== "fixed" && isLiveBug(record)
      ? chooseRelease(fixing(version), bugsOf(records, [...types, ...resourceTypes]), version)
      : null;
  const brings = listed(move?.brings.map((bug) => `"${bug.title}"`) ?? []);
  return {
    kind: "known-issue",
    reason: brings && `${move?.version} has the fix, but brings ${brings}.`,
    title,
    severity,
    rootCause,
    blame: resolution === "not-a-bug" ? "configuration" : "provider",
    // One that holds only on some releases can do harm on the others.
    workarounds: workaroundsAt(record.workarounds, version).filter(
      ({ from, before }) => version !== null || (from === null && before === null),
    ),
    issue: {
      id: record.id,
      title,
      provider: provider.source,
      url: null,
      upstream,
      resolution,
      status,
      fixedIn: fix,
      upgradeTo: move?.version ?? null,
      fixNotes: fixNotes(versions, move?.version ?? fix),
    },
  };
}

function releaseNote(to: To<"release-note">, { catalog, provider, version }: Setting): Told | undefined {
  const fix = fixesOf(catalog.facts).find(
    (each) =>
      each.provider === provider.source &&
      each.type === to.type &&
      each.release === to.release &&
      linkNumber(each.url) === to.link,
  );
  if (!fix) return undefined;
  const { release, type, url, origin } = fix;
  const upgradeTo = version === null || compareVersions(version, release) < 0 ? release : null;
  const summary = `Move to ${release} or later, and plan again.`;
  return {
    kind: "release-note",
    title: `${release} fixed ${describeFix(fix)}, in \`${type}\``,
    workarounds: upgradeTo ? [{ summary, risk: "Check the upgrade first.", snippet: null }] : [],
    releaseNote: {
      provider: provider.source,
      version: release,
      url,
      derivedBy: derivedBy(origin),
      type,
      upgradeTo,
    },
  };
}

function schemaChange(to: To<"schema-change">, { catalog: { facts }, provider }: Setting): Told | undefined {
  const found = facts.find(
    ({ type, path, release, kind, provider: source }) =>
      source === provider.source &&
      type === to.type &&
      path === to.path &&
      release === to.release &&
      (kind === "adds-replacement" ? "forces-replacement" : kind) === to.change,
  );
  const histories = schemaHistories(provider, facts);
  const history = histories.find(({ origin }) => origin === found?.origin) ?? histories[0];
  if (!found || !history) return undefined;
  const fact = { ...found, kind: to.change };
  const change = schemaChangeOf(fact, history, facts);
  const risk = "Read the plan before you apply it.";
  return {
    kind: "schema-change",
    title: describeChange(fact, change),
    workarounds: change.advice ? [{ summary: change.advice, risk, snippet: null }] : [],
    schemaChange: change,
  };
}

function told(
  to: Reference,
  { catalog, provider, ...use }: Omit<Setting, "provider"> & { provider?: Provider },
): Told | undefined {
  if (to.kind === "unknown-name")
    return {
      kind: "guide",
      blame: "configuration",
      title: "The configuration has a name that no release of its provider is known to have",
    };
  if (to.kind === "pattern") {
    const pattern = catalog.patterns.find(({ id }) => id === to.id);
    if (!pattern) return undefined;
    const { id, title, cause, workarounds } = pattern;
    return { kind: "pattern", title: `Resembles: ${title}`, pattern: id, rootCause: cause, workarounds };
  }
  if (to.kind === "guide") {
    const guide = catalog.guides?.find(({ id }) => id === to.id);
    if (!guide) return undefined;
    const { id, title, topic, confirm, cause, workarounds } = guide;
    return {
      kind: "guide",
      blame: guide.blame,
      title,
      rootCause: cause,
      workarounds,
      guide: { id, topic, confirm, url: null },
    };
  }
  if (!provider) return undefined;
  const setting = { catalog, provider, ...use };
  if (to.kind === "known-issue") return knownIssue(to, setting);
  return to.kind === "release-note" ? releaseNote(to, setting) : schemaChange(to, setting);
}

export interface RetoldFinding {
  finding: SettledFinding;
  /** The provider that has this version, if one decides the finding. */
  installed: string | null;
  version: string | null;
}

/** A link's finding in the catalog's words. Undefined if the catalog has nothing by that name. */
export function retellFinding(
  shared: SharedFinding,
  types: string[],
  catalog: Catalog,
): RetoldFinding | undefined {
  const { of, blame, confidence, severity, mayBeAnEdit, isOwnEdit } = shared;
  const provider = catalog.providers.find(({ source }) => "provider" in of && source === of.provider);
  const version = knownRelease(shared.version, provider);
  const words = told(of, { catalog, provider, version, types });
  if (!words) return undefined;
  const finding: SettledFinding = {
    confidence,
    severity,
    mayBeAnEdit,
    isOwnEdit,
    reason: "",
    addresses: [],
    changeIds: [],
    attribute: null,
    locations: [],
    pattern: null,
    rootCause: null,
    workarounds: [],
    issue: null,
    ...words,
    // A link may doubt whose fault it is, but not overrule the catalog.
    blame: blame === "unknown" ? blame : (words.blame ?? blame),
  };
  const installed = provider ? provider.source + (shared.isBeta ? "-beta" : "") : null;
  return { finding, installed, version };
}
