import { normaliseSource } from "@/core/report/provider-option";
import { catalogQuery } from "@/server/catalog/catalog-query";
import { catalogRevision } from "@/server/catalog/catalog-revision";
import { catalogIndex, catalogJson } from "@/server/catalog/load-catalog";
import { cacheableJson } from "@/server/http/cacheable-json";
import { route } from "@/server/http/route";

export const GET = route(
  { query: catalogQuery },
  async ({ request, query: { provider, resource, index } }) => {
    const at = await catalogRevision();
    const everything = provider.length + resource.length === 0;
    const scope = {
      everything,
      providers: provider.map(normaliseSource),
      types: resource.map((type) => type.toLowerCase()),
    };
    return cacheableJson(request, at.revision, async () =>
      index ? JSON.stringify(await catalogIndex(at)) : catalogJson(scope, at),
    );
  },
);
