import type { Catalog } from "../catalog/catalog";
import { typePrefixOf } from "../catalog/type-pattern";
import { errorClues } from "../fixes/error-clues";
import { ANY_TYPE } from "../fixes/fix-detail";
import { isModification } from "../match/attribute-tree";
import { withInferredTypes } from "../match/infer-types";
import { indexPaste } from "../match/paste-index";
import { namesProvider, scopeOf } from "../match/scope";
import { triggerTextsOf, triggered } from "../match/triggers";
import type { Observations } from "../read/observations";
import { typesOfFailures } from "./fixed-types";
import { typesOfFragments } from "./fragment-types";
import { loadGuides } from "./guides";
import { loadSelection, type Selection } from "./load-selection";
import type { IndexedProvider } from "./parts";
import { readCatalog, type CatalogSource, type ReadPart } from "./source";

/** The types that schema errors are about. One that names none may be about any in the paste, or give itself away. */
async function typesComplainedOf(
  observations: Observations,
  provider: IndexedProvider,
  mentioned: readonly string[],
  read: ReadPart,
): Promise<string[]> {
  const { complaints } = indexPaste(observations);
  const named = complaints.flatMap(({ prefix, type }) => (prefix === provider.typePrefix && type) || []);
  const untyped = complaints.filter(({ type }) => type === null);
  if (untyped.length === 0) return named;
  const removed = new Map(await read(provider.removedNames));
  return [...named, ...mentioned, ...untyped.flatMap(({ name }) => removed.get(name) ?? [])];
}

/**
 * As much of a catalog as gives this paste the same report as all of it would. The source learns which
 * providers and which buckets of resource types are asked for, and nothing else.
 *
 * `stated`: the providers whose version the user gives.
 */
export function catalogForPaste(
  source: CatalogSource,
  paste: Observations,
  stated: readonly string[] = [],
): Promise<Catalog> {
  return readCatalog(source, async (index, read) => {
    const fragmentTypes = await typesOfFragments(paste, index, read);
    const observations = withInferredTypes(paste, fragmentTypes);
    const indexed = indexPaste(observations);
    const scope = scopeOf(observations, index.providers);
    const texts = scope.everything || scope.providers.length > 0 ? triggerTextsOf(observations) : null;

    async function select(provider: IndexedProvider): Promise<Selection[]> {
      const types = indexed.mentions.types.filter((type) => typePrefixOf(type) === provider.typePrefix);
      const inUse = types.length > 0 || scope.providers.includes(provider.source);
      const mayMatch = inUse || scope.everything;
      const isStated = stated.some((address) => namesProvider(address, provider));
      const isNamed =
        isStated || observations.providers.some(({ source: address }) => namesProvider(address, provider));
      const [triggers, complainedOf, failing] = await Promise.all([
        mayMatch && texts && read(provider.triggers),
        mayMatch ? typesComplainedOf(observations, provider, types, read) : [],
        mayMatch ? typesOfFailures(indexed, provider, isNamed, read) : [],
      ]);
      const buckets = triggers && texts ? triggered(triggers, texts) : null;
      // Facts speak of what is modified, refused or failing, not of every resource that a long log refreshes.
      const facts = [
        ...types.filter((type) => indexed.changesOf(type).some(isModification)),
        ...complainedOf,
        ...failing,
      ];
      if (!inUse && !buckets && facts.length === 0 && !(mayMatch && isStated)) return [];
      const typeNames =
        (failing.length > 0 &&
          (observations.frames.length > 0 || errorClues(indexed).some(({ type }) => type === null))) ||
        indexed.complaints.some(
          ({ refusal, prefix }) => refusal === "unknown-type" && prefix === provider.typePrefix,
        );
      // From a known version, the move to a fix is weighed against the known bugs of the fix's type.
      const weighed = isNamed ? failing.filter((type) => type !== ANY_TYPE) : [];
      return [
        { provider, records: { types: [...types, ...weighed], buckets: buckets ?? [] }, facts, typeNames },
      ];
    }
    const [selections, guides] = await Promise.all([
      Promise.all(index.providers.map(select)),
      loadGuides(index, read, observations),
    ]);
    return { ...(await loadSelection(index, read, selections.flat())), guides, fragmentTypes };
  });
}
