import type { Provider } from "../catalog/catalog";
import { typePrefixOf } from "../catalog/type-pattern";
import { namesProvider } from "../match/scope";
import type { Diagnostic, Observations } from "../read/observations";

export type KnownProvider = Pick<Provider, "source" | "typePrefix" | "repository">;

const TYPE = /^[a-z][a-z0-9-]*(?:_[\w-]{1,120})?$/;
const RELEASE = /^\d+\.\d+\.\d+(?:-(?:alpha|beta|rc|pre|dev)[\d.]*$)?/;

/** A build's own label, as in `1.9.0-initech`, goes. */
export function publicVersion(version: string | null | undefined): string | null {
  return RELEASE.exec(version ?? "")?.[0] ?? null;
}

export function prefixOfSource(source: string): string {
  return source.slice(source.lastIndexOf("/") + 1).replace(/-beta$/, "");
}

/** The paste's providers that are the catalog's or come from a public registry. */
export function publicSources(paste: Observations, known: readonly KnownProvider[]): string[] {
  return [...new Set(paste.providers.map(({ source }) => source))].filter(
    (source) =>
      known.some((provider) => namesProvider(source, provider)) ||
      (source.includes("/") && !paste.privateProviders?.includes(source)),
  );
}

/** Otherwise the type is a guess from the message's words, which may as well be a name. */
function isToldByTerraform({ type, text, within, address }: Diagnostic): boolean {
  return within?.label === type || !text.includes(type ?? "") || text.includes(`${address}, provider `);
}

/** The types that Terraform printed as types, but for those of a private provider. */
export function printedTypes(paste: Observations, known: readonly KnownProvider[]): string[] {
  const { changes, drift, activities, configurations, states, diagnostics, privateProviders = [] } = paste;
  const hidden = new Set(privateProviders.map(prefixOfSource));
  for (const { typePrefix } of known) hidden.delete(typePrefix);
  const holders = [changes, drift, activities, configurations, states, diagnostics.filter(isToldByTerraform)];
  const types = new Set(holders.flatMap((items) => items.flatMap(({ type }) => type ?? [])));
  return [...types].filter((type) => TYPE.test(type) && !hidden.has(typePrefixOf(type)));
}
