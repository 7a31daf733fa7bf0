import { readCatalog, type CatalogSource } from "@/core/parts/source";

/** Empty for a provider that the catalog does not cover. */
export function catalogReleases(catalog: CatalogSource, source: string): Promise<string[]> {
  return readCatalog(catalog, async ({ providers }, read) => {
    const provider = providers.find((each) => each.source === source);
    return provider ? (await read(provider.releases)).map(({ version }) => version) : [];
  });
}
