import type { Fact } from "../catalog/catalog";
import { typePrefixOf } from "../catalog/type-pattern";
import { fixOfFact } from "../fixes/fix";
import { keysOf } from "../fixes/fix-keys";
import { typesWithKeys } from "../parts/fixed-types";
import { loadSelection, type Selection } from "../parts/load-selection";
import type { IndexedProvider } from "../parts/parts";
import { readCatalog, type CatalogSource, type ReadPart } from "../parts/source";
import { factTypesOf, lastName, splitFactType } from "../schema/names";
import { tellFacts, type ToldFact } from "./tell-facts";
import { sharesRepository, threadNumber, threadOf } from "./threads";

const MOST_FOUND = 10;
const MOST_WORDS = 8;

/** A name from code, or the number of a pull request. Plain words are for the search of records. */
const CODE_WORD = /_|[a-z][A-Z]|[A-Z]{2}[a-z]|^\d{2,}$|\.go$/;

function wordsIn(query: string): string[] {
  return query
    .split(/\s+/)
    .flatMap((typed) => threadNumber(typed) ?? typed.match(/\w+\.go\b|[A-Z]\w*\.[A-Z]\w*|\w+/g) ?? []);
}

function has(fact: Fact, word: string): boolean {
  if (fact.kind !== "fixed") return fact.path?.includes(word) ?? false;
  const fix = fixOfFact(fact);
  return [
    ...keysOf(fix),
    ...fix.touched.map(lastName),
    ...fix.codes,
    ...fix.symptoms,
    ...fix.operations,
  ].includes(word);
}

/** The types that words lead to by themselves: a removed name, or what a fix is found by. */
async function typesFoundBy(
  words: readonly string[],
  provider: IndexedProvider,
  read: ReadPart,
): Promise<string[]> {
  const removed = words.some((word) => word.includes("_")) ? await read(provider.removedNames) : [];
  return [
    ...removed.flatMap(([name, types]) => (words.includes(name) ? types : [])),
    ...(await typesWithKeys(read, provider, words)),
  ];
}

/** What releases changed or fixed, by resource type, attribute, function, file, error code or pull request. All words must fit. */
export async function searchFacts(
  source: CatalogSource,
  query: string,
  onlyProvider?: string,
): Promise<ToldFact[]> {
  const typed = wordsIn(query);
  const words = typed.map((word) => word.toLowerCase());
  const keys = typed.filter((word) => CODE_WORD.test(word)).map((word) => word.toLowerCase());
  const threads = query.split(/\s+/).flatMap((each) => threadOf(each) ?? []);
  if (words.length > MOST_WORDS || keys.length === 0) return [];
  return readCatalog(source, async (index, read) => {
    const providers = index.providers.filter((each) => !onlyProvider || each.source === onlyProvider);
    const type = keys.find(
      (word) =>
        /^\w+_\w+$/.test(word) && providers.some(({ typePrefix }) => typePrefix === typePrefixOf(word)),
    );
    const selections = providers.map(async (provider): Promise<Selection[]> => {
      const isOwn = type !== undefined && typePrefixOf(type) === provider.typePrefix;
      const facts = isOwn ? factTypesOf([type]) : type ? [] : await typesFoundBy(keys, provider, read);
      return facts.length > 0 ? [{ provider, records: "none", facts }] : [];
    });
    const { providers: loaded, facts } = await loadSelection(
      index,
      read,
      (await Promise.all(selections)).flat(),
    );
    const others = words.filter((word) => word !== type && word !== "data");
    const isFromThreads = ({ url, provider }: Fact): boolean => {
      const home = providers.find((each) => each.source === provider)?.repository ?? null;
      return threads.every((thread) => sharesRepository(thread, url) || sharesRepository(thread, home));
    };
    const matching = facts.filter(
      (fact) =>
        (!type || splitFactType(fact.type).type === type) &&
        others.every((word) => has(fact, word)) &&
        isFromThreads(fact),
    );
    const isWholeName = ({ path }: ToldFact): number =>
      Number(path === null || others.includes(lastName(path)));
    return loaded
      .flatMap((provider) =>
        tellFacts(
          matching.filter((fact) => fact.provider === provider.source),
          facts,
          provider,
        ),
      )
      .sort((a, b) => (others.length > 0 ? isWholeName(b) - isWholeName(a) : 0))
      .slice(0, MOST_FOUND);
  });
}
