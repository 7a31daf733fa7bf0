import type { ReactNode } from "react";
import type { Release } from "@/core/catalog/catalog";

/** Suggestions, newest first, for an input whose `list` is this id. */
export function VersionOptions({
  id,
  releases,
}: {
  id: string;
  releases: Pick<Release, "version">[];
}): ReactNode {
  return (
    <datalist id={id}>
      {releases.toReversed().map(({ version }) => (
        <option key={version} value={version} />
      ))}
    </datalist>
  );
}
