import type { Catalog } from "../catalog/catalog";
import { isOfHistory } from "../catalog/fact";
import { typePrefixOf } from "../catalog/type-pattern";
import { parseFixDetail } from "../fixes/fix-detail";
import { quirksOf, type Quirks } from "../match/quirks";
import type { Observations } from "../read/observations";
import { splitFactType } from "../schema/names";
import type { AskedFor } from "./asked-for";
import {
  prefixOfSource,
  printedTypes,
  publicSources,
  publicVersion,
  type KnownProvider,
} from "./public-names";
import { isNobodysName, LISTED_NAMES, LISTED_PACKAGES, LISTED_PHRASES, wordsWith } from "./safe-words";

/** All that is known to be no one's own. Whatever is not in here is replaced. */
export interface Vocabulary {
  /** Those of messages, in lower case. */
  words: ReadonlySet<string>;
  /** Of arguments, blocks, members of documents, types and providers, as they are written. */
  names: ReadonlySet<string>;
  /** Map keys that signatures ask for, with stars. */
  keys: ReadonlySet<string>;
  types: ReadonlySet<string>;
  /** The types whose arguments are all among `names`. */
  described: ReadonlySet<string>;
  /** What the types of public providers start with. */
  prefixes: ReadonlySet<string>;
  /** They stay wherever a message has them. */
  phrases: readonly string[];
  versions: ReadonlySet<string>;
  /** What the Go packages of public code start with. */
  packages: readonly string[];
  asked: AskedFor;
  quirks: Quirks;
}

/** `catalog`: the paste's part, with its types' schemas. `known`: every provider of the catalog. */
export function vocabularyOf(
  paste: Observations,
  catalog: Catalog,
  asked: AskedFor,
  known: readonly KnownProvider[],
): Vocabulary {
  const plainTypes = (names: readonly string[]): string[] =>
    [...new Set(names)].map((name) => splitFactType(name).type);
  const described = new Set(plainTypes(catalog.facts.filter(isOfHistory).map(({ type }) => type)));
  const printed = printedTypes(paste, known);
  const listed = [
    Object.values(catalog.typeNames ?? {}).flat(),
    ...catalog.records.map((each) => each.resourceTypes),
  ];
  const types = new Set([...printed, ...plainTypes(listed.flat())]);
  const sources = [...publicSources(paste, known), ...known.map(({ source }) => source)];
  const prefixes = new Set([...sources.map(prefixOfSource), ...printed.map(typePrefixOf)]);
  const fixes = catalog.facts.flatMap(({ kind, detail }) => (kind === "fixed" ? parseFixDetail(detail) : []));
  const paths = [
    ...asked.paths,
    ...catalog.facts.flatMap(({ path }) => path ?? []),
    ...fixes.flatMap(({ named, touched }) => [...named, ...touched]),
  ];
  const steps = [...new Set([...new Set(paths)].flatMap((path) => path.split(".")))];
  const wordings = [
    ...steps,
    ...described,
    ...fixes.flatMap(({ codes }) => codes),
    ...asked.errors.flatMap(({ says }) => says),
  ];
  const repositories = known.flatMap(
    ({ repository }) => repository?.replace(/^https?:\/\/(.*)/, "$1/") ?? [],
  );
  const versions = [paste.tool, ...paste.providers].flatMap((each) => publicVersion(each?.version) ?? []);
  return {
    words: wordsWith(wordings),
    names: new Set([...LISTED_NAMES, ...types, ...prefixes, ...steps.filter(isNobodysName)]),
    // A key may hold dots, so any end of a path may be one.
    keys: new Set(
      asked.paths.flatMap((path) => path.split(".").map((_, at, all) => all.slice(at).join("."))),
    ),
    types,
    described,
    prefixes,
    phrases: [...LISTED_PHRASES, ...sources.filter((source) => source.includes("/"))],
    versions: new Set(versions),
    packages: [...LISTED_PACKAGES, ...repositories],
    asked,
    quirks: quirksOf(catalog.patterns),
  };
}
