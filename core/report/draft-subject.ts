import { typePrefixOf } from "../catalog/type-pattern";
import { traceOf } from "../fixes/own-frames";
import { namesProvider } from "../match/scope";
import type { Observations } from "../read/observations";
import { typesOf, type Excerpt } from "../redact/excerpt";
import { prefixOfSource, publicSources, publicVersion, type KnownProvider } from "../redact/public-names";
import { providerOf, type Finding, type Report } from "./report";

/** A provider that a report can be filed under. */
export interface DraftProvider {
  source: string;
  version: string | null;
  /** The address that the paste knows it by, which for a `-beta` twin is another. */
  installedAs: string;
  typePrefix: string;
}

/** The paste's public providers, once each. Where units differ in version, that of `unit`. */
export function providersOf(
  paste: Observations,
  report: Report,
  known: readonly KnownProvider[],
  unit: string | undefined,
): DraftProvider[] {
  const open = publicSources(paste, known);
  const entries = report.providers.toSorted((a, b) => Number(b.unit === unit) - Number(a.unit === unit));
  return entries.flatMap(({ source, version }, at) => {
    const provider = known.find((each) => namesProvider(source, each));
    if (entries.findIndex((each) => each.source === source) < at || !(provider || open.includes(source)))
      return [];
    return {
      source: provider?.source ?? source,
      version: publicVersion(version),
      installedAs: provider && !source.endsWith("-beta") ? provider.source : source,
      typePrefix: provider?.typePrefix ?? prefixOfSource(source),
    };
  });
}

export function withTheOthers(
  own: readonly DraftProvider[],
  known: readonly KnownProvider[],
): DraftProvider[] {
  const others = known.filter(({ source }) => !own.some(({ installedAs }) => installedAs === source));
  return [
    ...own,
    ...others.map(({ source, typePrefix }) => ({ source, version: null, installedAs: source, typePrefix })),
  ];
}

/** The type of the resource in question: the best finding's, else that of an error, else the worst change's. */
export function subjectType(excerpt: Excerpt, best: Finding | undefined): string | undefined {
  const flagged = excerpt.changes.find(({ id }) => best?.changeIds.includes(id));
  return flagged?.type ?? typesOf(excerpt)[0];
}

/** Null where nothing ties the report to one of the providers. */
export function subjectProvider(
  providers: readonly DraftProvider[],
  { frames }: Excerpt,
  type: string | undefined,
  best: Finding | undefined,
): DraftProvider | null {
  const blamed = best && providerOf(best);
  const crashed = traceOf(frames)?.provider;
  const prefix = crashed ? prefixOfSource(crashed) : type && typePrefixOf(type);
  const fitting = providers.filter(({ typePrefix }) => !prefix || typePrefix === prefix);
  const [first = null, another] = fitting;
  return providers.find(({ installedAs }) => installedAs === blamed) ?? (another && !prefix ? null : first);
}
