import { stringify } from "yaml";
import type { Provider } from "@/core/catalog/catalog";
import { isSame } from "@/core/editing/record-changes";
import { newsIn, writeReleaseList } from "@/core/editing/release-list";
import { detailsOf } from "../content-merge/merge-providers";
import { loadProviders } from "../content/load-providers";
import type { Files } from "../content/read-archive";

let bundled: Provider[] | undefined;

function bundledProvider(source: string): Provider | undefined {
  return (bundled ??= loadProviders()).find((provider) => provider.source === source);
}

/** Its name, as in a checkout. One that was added beside another of that name has its namespace too. */
export function folderOf(source: string, all: readonly Provider[]): string {
  const name = source.slice(source.indexOf("/") + 1);
  const isShared = all.some((other) => other.source !== source && other.source.endsWith(`/${name}`));
  return isShared && !bundledProvider(source) ? source.replace("/", ".") : name;
}

/** None where the package has all of it, since every portal then has too. */
export function providerFiles(provider: Provider, all: readonly Provider[]): Files {
  const { source, releases } = provider;
  const known = bundledProvider(source);
  const details = detailsOf(provider);
  if (known && isSame(detailsOf(known), details) && newsIn(releases, known.releases).length === 0) return {};
  const folder = `content/providers/${folderOf(source, all)}`;
  return {
    [`${folder}/provider.yaml`]: stringify({ source, ...details }),
    [`${folder}/releases.tsv`]: writeReleaseList(releases),
  };
}
