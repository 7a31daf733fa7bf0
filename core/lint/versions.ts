import { isCurrent } from "@/core/catalog/resolution";
import type { Provider } from "../catalog/catalog";
import type { Problem } from "../catalog/problem";
import type { IssueRecord, VersionEvent } from "../catalog/record";
import { compareVersions, isPrerelease, parseVersion } from "../versions/order";

type Versioned = Pick<IssueRecord, "versions" | "resolution" | "workarounds" | "repro">;

/** Versions are real releases, ranges are in order, and the resolution agrees with them. */
export function versionProblems(record: Versioned, provider: Provider | undefined): Problem[] {
  const named = namedVersions(record);
  const unordered = named.filter(({ version }) => parseVersion(version) === null);
  if (unordered.length > 0) {
    return unordered.map(({ place, version }) => ({ place, message: `${version} is not a version` }));
  }
  return [
    ...(provider ? named.flatMap((one) => releaseProblems(one, provider)) : []),
    ...orderProblems(record.versions),
    ...record.workarounds.flatMap(({ from, before }, index) =>
      from && before && compareVersions(from, before) >= 0
        ? [{ place: `workarounds[${index}].before`, message: `must be later than from, which is ${from}` }]
        : [],
    ),
    ...resolutionProblems(record),
  ];
}

interface Named {
  place: string;
  version: string;
}

export function namedVersions({ versions, workarounds, repro }: Versioned): Named[] {
  return [
    ...versions.map(({ version }, index) => ({ place: `versions[${index}].version`, version })),
    ...workarounds.flatMap(({ from, before }, index) => [
      { place: `workarounds[${index}].from`, version: from },
      { place: `workarounds[${index}].before`, version: before },
    ]),
    { place: "repro.validatedWith", version: repro.validatedWith },
  ].filter((named): named is Named => named.version !== null);
}

function releaseProblems({ place, version }: Named, { source, releases }: Provider): Problem[] {
  if (releases.some((release) => release.version === version)) return [];
  const nearest = [
    releases.findLast((release) => compareVersions(release.version, version) < 0)?.version,
    releases.find((release) => compareVersions(release.version, version) > 0)?.version,
  ].filter(Boolean);
  const hint = nearest.length > 0 ? `nearest: ${nearest.join(" and ")}` : "it has none yet";
  return [{ place, message: `${version} is not a release of ${source} (${hint})` }];
}

function orderProblems(events: readonly VersionEvent[]): Problem[] {
  return events.flatMap((event, index) => {
    const previous = events[index - 1];
    const message = previous && orderFault(previous, event);
    return message ? [{ place: `versions[${index}]`, message }] : [];
  });
}

function orderFault(previous: VersionEvent, { event, version }: VersionEvent): string | null {
  const order = compareVersions(previous.version, version);
  if (order > 0) return `${version} comes after ${previous.version}; list events in version order`;
  if (order === 0 && (event === "fixed") !== (previous.event === "fixed")) {
    return `${version} cannot both have the bug and be the first release without it`;
  }
  if (event === "introduced" && previous.event !== "fixed") {
    return `${version} cannot introduce a bug that ${previous.version} already has; use seen, or put a fixed event between them`;
  }
  // A fix may be recorded for a prerelease and again for its stable release.
  if (event === "fixed" && previous.event === "fixed" && !isPrerelease(previous.version)) {
    return `the bug is already fixed in ${previous.version}; for a backport or regression, put an introduced event between the two`;
  }
  return null;
}

function resolutionProblems({ resolution, versions }: Versioned): Problem[] {
  if (!isCurrent({ resolution })) return [];
  const last = versions.at(-1);
  if ((resolution === "fixed") === (last?.event === "fixed")) return [];
  const message =
    resolution !== "fixed"
      ? `is ${resolution}, but the last event says that ${last?.version} fixed it`
      : versions.some(({ event }) => event === "fixed")
        ? `is fixed, but the last event says that ${last?.version} has the bug`
        : "is fixed, but no fixed event names the release; use fix-merged until there is one";
  return [{ place: "resolution", message }];
}
