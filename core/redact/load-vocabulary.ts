import { typePrefixOf } from "../catalog/type-pattern";
import { withInferredTypes } from "../match/infer-types";
import { indexPaste } from "../match/paste-index";
import { catalogForPaste } from "../parts/catalog-for-paste";
import { loadSelection } from "../parts/load-selection";
import { readCatalog, type CatalogSource } from "../parts/source";
import type { Observations } from "../read/observations";
import { factTypesOf, PROVIDER_BLOCK } from "../schema/names";
import { askedFor } from "./asked-for";
import { vocabularyOf, type Vocabulary } from "./vocabulary";

/**
 * The safe words for a paste of which `types` are shown. As in a diagnosis, the source learns which providers
 * and which buckets of resource types are asked for, and nothing else.
 */
export async function loadVocabulary(
  source: CatalogSource,
  paste: Observations,
  types: readonly string[],
): Promise<Vocabulary> {
  const catalog = await catalogForPaste(source, paste);
  const inferred = withInferredTypes(paste, catalog.fragmentTypes).inferredTypes?.values() ?? [];
  const wanted = [...types, ...inferred];
  const { complaints } = indexPaste(paste);
  return readCatalog(source, async (index, read) => {
    const selections = index.providers.flatMap((provider) => {
      const own = wanted.filter((type) => typePrefixOf(type) === provider.typePrefix);
      const isRefused = complaints.some(({ prefix }) => prefix === provider.typePrefix);
      const facts = factTypesOf(own).filter((type) => type !== PROVIDER_BLOCK);
      const typeNames = paste.diagnostics.length > 0;
      return own.length > 0 || isRefused ? [{ provider, records: "none" as const, facts, typeNames }] : [];
    });
    const schemas = await loadSelection(index, read, selections);
    const facts = [...catalog.facts, ...schemas.facts];
    // A guide that does not match may be held off by a word of the paste, so all of them count.
    const asked = askedFor([...catalog.records, ...(await read(index.guides)).tests], catalog.patterns);
    return vocabularyOf(paste, { ...catalog, facts, typeNames: schemas.typeNames }, asked, index.providers);
  });
}
