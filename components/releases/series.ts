import type { Release } from "@/core/catalog/catalog";
import { isPrerelease, majorOf } from "@/core/versions/order";

/** As many as can each have a label of their own. */
export const RECENT_RELEASES = 30;

/** A stretch of a provider's releases to look at. */
export interface Series {
  /** In the URL. The default has none. */
  key: string | undefined;
  label: string;
  releases: Release[];
}

/** The latest releases, each major from the newest, and all. The first is the default. */
export function seriesOf(releases: Release[]): [Series, ...Series[]] {
  const stable = releases.filter(({ version }) => !isPrerelease(version));
  const start = stable.length > RECENT_RELEASES ? stable.at(-RECENT_RELEASES) : undefined;
  if (!start) return [{ key: undefined, label: "All", releases }];
  const majors = [...new Set(stable.map(({ version }) => majorOf(version)))].reverse();
  return [
    { key: undefined, label: `Latest ${RECENT_RELEASES}`, releases: releases.slice(releases.indexOf(start)) },
    ...majors.map((major) => ({
      key: String(major),
      label: `${major}.x`,
      releases: releases.filter(({ version }) => majorOf(version) === major),
    })),
    { key: "all", label: "All", releases },
  ];
}
