import type { Provider } from "@/core/catalog/catalog";
import { SEVERITIES } from "@/core/catalog/vocabulary";
import { coversWholeProvider, typePrefixOf } from "@/core/catalog/type-pattern";
import { getProviders } from "../catalog/get-providers";
import { recordIdsForTypes } from "../catalog/records-by-type";
import { factsOfType, type FactsView } from "../facts/view-facts";
import { getListedRecords, type ListedRecord } from "../search/listed-record";
import { resourceParameter } from "../catalog/parameters";

export interface ResourceView extends FactsView {
  type: string;
  provider: Provider;
  /** Its own, worst first. */
  records: ListedRecord[];
  /** Those of every type of its provider, worst first. */
  providerWide: ListedRecord[];
}

/** Null for a type of no provider that we know. A type with no record yet has a view, so it can be followed. */
export async function viewResource(name: string): Promise<ResourceView | null> {
  const type = resourceParameter.safeParse(name).data;
  if (!type) return null;
  const [providers, records] = await Promise.all([
    getProviders(),
    recordIdsForTypes([type]).then((ids) => getListedRecords({ id: { in: ids } })),
  ]);
  const provider =
    providers.find(({ typePrefix }) => typePrefix === typePrefixOf(type)) ??
    providers.find(({ source }) =>
      records.some((record) => record.provider === source && record.resourceTypes.includes(type)),
    );
  if (!provider) return null;
  const all = records
    .filter((record) => record.provider === provider.source || record.resourceTypes.includes(type))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const isWide = ({ resourceTypes }: ListedRecord): boolean =>
    coversWholeProvider(resourceTypes) && !resourceTypes.includes(type);
  return {
    type,
    provider,
    records: all.filter((record) => !isWide(record)),
    providerWide: all.filter(isWide),
    ...(await factsOfType(provider, type)),
  };
}
