import type { Boundary } from "@/core/bisect/boundary";
import { judgePlan, type PlanTest } from "@/core/bisect/judge-plan";
import { narrow, plansNeeded, type Probe } from "@/core/bisect/narrow";
import { releasesBetween } from "@/core/bisect/releases-between";
import { compareVersions } from "@/core/versions/order";
import { mirrorBuilds } from "@/server/terraform/mirror-builds";
import { registryReleases } from "./registry-releases";
import type { ReleasePlanner } from "./release-planner";

export interface Request extends PlanTest {
  good: string;
  bad: string;
  pluginDir?: string;
}

export interface Progress {
  /** Settles when the plans may start. */
  announce(plans: number): Promise<void>;
  starting(version: string): void;
  finished(probe: Probe): void;
}

export interface Bisection extends Boundary {
  runs: Probe[];
  /** What the bad release of the boundary printed. It stays in memory. */
  badOutput: string;
}

/** The registry is asked only where the catalog's list does not reach both ends. */
async function installable(
  { source, address }: ReleasePlanner,
  request: Request,
  known: string[],
): Promise<string[]> {
  const { good, bad, pluginDir } = request;
  if (pluginDir === undefined)
    return known.includes(good) && known.includes(bad)
      ? known
      : registryReleases(`https://${address.split("/")[0]}`, source);
  const builds = [...mirrorBuilds(pluginDir, source).keys()].sort(compareVersions);
  const missing = [good, bad].find((end) => !builds.includes(end));
  if (missing)
    throw new Error(`${pluginDir} has no build of ${source} ${missing}. It has ${builds.join(", ")}.`);
  return builds;
}

function refuseEnds([good, bad]: [Probe, Probe], { test, address }: PlanTest): void {
  const untried = [good, bad].find(({ outcome }) => outcome === "skipped");
  if (untried) {
    const advice = test === "no-error" ? "" : ", or --test no-error if this error is what you are after";
    throw new Error(
      `${untried.version} cannot be tried: ${untried.reason}\nChoose another release${advice}.`,
    );
  }
  if (good.outcome === "good" && bad.outcome === "bad") return;
  if (good.outcome !== bad.outcome)
    throw new Error(`${good.version} is bad and ${bad.version} is good. Swap --good and --bad.`);
  const advice =
    good.outcome === "bad"
      ? "Try a --good release that is further away, or narrow the test with --address."
      : `${address === undefined ? "" : "Check --address. "}A fault that shows only on apply needs kba verify.`;
  throw new Error(
    `Both ends are ${good.outcome} by the test ${test}, so there is nothing to look for. ${advice}`,
  );
}

/** `known` are the provider's releases in the catalog. */
export async function runBisection(
  planner: ReleasePlanner,
  request: Request,
  known: string[],
  progress: Progress,
): Promise<Bisection> {
  const releases = await installable(planner, request, known);
  const between = releasesBetween(releases, request.good, request.bad);
  await progress.announce(plansNeeded(between.length));

  const runs: Probe[] = [];
  let badOutput = "";
  async function probe(version: string): Promise<Probe> {
    progress.starting(version);
    const result = await planner.plan(version);
    const run: Probe =
      "notInstalled" in result
        ? { version, outcome: "skipped", reason: `not installed: ${result.notInstalled}` }
        : { version, ...judgePlan(result, request) };
    if (run.outcome === "bad" && "output" in result) badOutput = result.output;
    runs.push(run);
    progress.finished(run);
    return run;
  }

  refuseEnds([await probe(request.good), await probe(request.bad)], request);
  const { good, bad } = await narrow(request, between, probe);
  const untried = releasesBetween([...known, ...releases], good, bad).sort(compareVersions);
  return { good, bad, untried, runs, badOutput };
}
