import { normaliseSource } from "@/core/report/provider-option";

/** By its address in any case, with or without the registry, or by a bare name that only one has. */
export function providerNamed<T extends { source: string }>(providers: readonly T[], typed: string): T {
  const name = normaliseSource(typed);
  const [found, another] = providers.filter(({ source }) => source === name || source.endsWith(`/${name}`));
  if (found && !another) return found;
  const known = providers.map(({ source }) => source).join(", ");
  throw new Error(
    `"${typed}" names ${found ? "several providers" : "no provider"} in the catalog, which has: ${known}.`,
  );
}
