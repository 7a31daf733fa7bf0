import { afterEach, beforeEach, expect, it } from "vitest";
import { fixEvents } from "../fix-events";
import { providerRepository, type ProviderRepository } from "../testdata/provider-repository";
import { readHistory } from "./history";
import { locateFix, type FixReference } from "./locate-fix";
import { openRepository } from "./open-repository";
import { readTags } from "./read-tags";

let repo: ProviderRepository;
beforeEach(() => {
  repo = providerRepository();
  repo.release("1.0.0");
});
afterEach(() => repo.remove());

async function located(fix: Partial<FixReference> = { pullRequest: 7 }) {
  const repository = await openRepository(repo.folder, {});
  const { releases } = await readTags(repository.git);
  const history = await readHistory(repository.git, [repository.mainline, ...releases.map((r) => r.commit)]);
  const location = await locateFix(
    { repository, releases, history },
    { commit: null, pullRequest: null, ...fix },
  );
  if (!location.found) return location.reason;
  return fixEvents(location.releases, null).map(({ event, version }) => `${event} ${version}`);
}

/** Releases 1.0.1 from 1.0.0 with whatever `change` commits. */
function patchRelease(change: () => unknown) {
  repo.branch("patch", "v1.0.0");
  repo.commit("Open the patch branch");
  change();
  repo.release("1.0.1");
  repo.git("switch", "main");
}

it("gives the first prerelease and the first stable release, by number or by commit", async () => {
  repo.commit("Something else (#77)");
  repo.release("1.1.0");
  const commit = repo.fix("Keep the zone (#7)");
  repo.release("1.2.0-beta0", "1.2.0-beta1", "1.2.0", "1.10.0");
  expect(await located()).toEqual(["fixed 1.2.0-beta0", "fixed 1.2.0"]);
  expect(await located({ commit: commit.slice(0, 8) })).toEqual(["fixed 1.2.0-beta0", "fixed 1.2.0"]);
});

it.each([
  ["a plain cherry-pick", (fix: string) => repo.git("cherry-pick", fix)],
  ["the same patch under another subject", () => repo.fix("Backport of a zone fix")],
  [
    "a pick that a conflict changed",
    () => repo.commit("Keep the zone (#7) (#9)", { "widget.go": "adapted\n" }),
  ],
  [
    "a reworded pick that names its source",
    (fix: string) => repo.commit(`Zone\n\n(cherry picked from commit ${fix})`, { "widget.go": "adapted\n" }),
  ],
])("finds a fix in a patch release by %s", async (_, backport) => {
  const commit = repo.fix("Keep the zone (#7)");
  repo.release("1.1.0");
  patchRelease(() => backport(commit));
  expect(await located()).toEqual(["fixed 1.0.1"]);
  expect(await located({ commit })).toEqual(["fixed 1.0.1"]);
});

it("finds the mainline's copy of a backport that has its own changelog entry", async () => {
  repo.fix("Keep the zone (#7)");
  repo.release("1.1.0");
  const files = { "widget.go": "zone := computed\n", "CHANGELOG.md": "1.0.1\n", ".changelog": "9\n" };
  patchRelease(() => repo.commit("Pick a fix (#9)", files));
  expect(await located({ pullRequest: 9 })).toEqual(["fixed 1.0.1"]);
});

it("does not take another change to the same file with the same subject for the fix", async () => {
  const commit = repo.fix("fix");
  repo.release("1.1.0");
  patchRelease(() => repo.commit("fix", { "widget.go": "something else\n" }));
  expect(await located({ commit })).toEqual(["fixed 1.1.0"]);
});

it("marks the releases between a backport and the mainline's fix", async () => {
  repo.release("1.1.0");
  const commit = repo.fix("Keep the zone (#7)");
  repo.release("1.2.0");
  patchRelease(() => repo.git("cherry-pick", commit));
  expect(await located()).toEqual(["fixed 1.0.1", "introduced 1.1.0", "fixed 1.2.0"]);
});

it("follows a revert, and the fix's return", async () => {
  const commit = repo.fix("Keep the zone (#7)");
  repo.release("1.1.0");
  repo.git("revert", "--no-edit", commit);
  repo.release("1.2.0");
  expect(await located()).toEqual(["fixed 1.1.0", "introduced 1.2.0"]);
  repo.fix("Second attempt (#12)");
  repo.release("1.3.0");
  expect(await located()).toEqual(["fixed 1.1.0", "introduced 1.2.0", "fixed 1.3.0"]);
});

it("counts no fix that was reverted before its release, even by a squashed revert", async () => {
  repo.fix("Keep the zone (#7)");
  repo.commit('Revert "Keep the zone (#7)" (#8)', { "widget.go": "zone := forceNew\n" });
  repo.release("1.1.0");
  expect(await located()).toContain("not merged, was reverted");
});

function pullRequest() {
  repo.branch("feature");
  const commits = [repo.fix("Keep the zone"), repo.commit("Test it")];
  repo.git("update-ref", "refs/pull/7/head", "HEAD");
  repo.git("switch", "main");
  repo.release("1.1.0");
  return commits;
}

it("finds a merge commit, and a backport only if it has every commit", async () => {
  const [first = "", second = ""] = pullRequest();
  repo.git("merge", "--no-ff", "-m", "Merge pull request #7 from someone/feature", "feature");
  repo.release("1.2.0");
  patchRelease(() => repo.git("cherry-pick", first));
  expect(await located()).toEqual(["fixed 1.2.0"]);
  repo.git("switch", "patch");
  repo.git("cherry-pick", second);
  repo.release("1.0.2");
  expect(await located()).toEqual(["fixed 1.0.2", "introduced 1.1.0", "fixed 1.2.0"]);
});

it.each([
  ["rebased", (commits: string[]) => repo.git("cherry-pick", ...commits)],
  ["squashed", () => [repo.git("merge", "--squash", "feature"), repo.commit("Zone work", {})]],
])("finds a pull request that was %s without its number", async (_, merge) => {
  const commits = pullRequest();
  expect(await located()).toContain("not merged, was reverted");
  merge(commits);
  repo.release("1.2.0");
  expect(await located()).toEqual(["fixed 1.2.0"]);
});

it("gives no release for a fix that is only merged", async () => {
  repo.fix("Keep the zone (#7)");
  expect(await located()).toEqual([]);
});

it("does not guess from another repository's number, a contested one or a missing commit", async () => {
  repo.commit("Generated change (#7) (#900)");
  expect(await located()).toContain("No commit carries the number 7");
  repo.commit("One thing (#7)");
  repo.commit("Another (#7)");
  expect(await located()).toContain("Unrelated commits");
  expect(await located({ commit: "abcdef1" })).toBe("The repository has no commit abcdef1.");
});

it("passes over a low version that was tagged on late code", async () => {
  repo.fix("Keep the zone (#7)");
  repo.release("1.1.0", "0.0.1");
  expect(await located()).toEqual(["fixed 1.1.0"]);
});

it("reads plain and annotated tags with their dates, and skips junk", async () => {
  const junk = ["dev-v0.18.0", "list", "untagged-1e97", "v0.12", "v0.17.4-schematics", "v01.2.3"];
  for (const tag of junk) repo.git("tag", tag);
  repo.git("tag", "v9.0.0", "HEAD^{tree}");
  const commit = repo.commit("Later");
  repo.git("tag", "-a", "-m", "Release", "1.0.0-rc.1");
  const { releases, skipped } = await readTags((await openRepository(repo.folder, {})).git);
  expect(releases).toMatchObject([
    { version: "1.0.0-rc.1", date: "2025-01-04", commit },
    { version: "1.0.0", date: "2025-01-03" },
  ]);
  expect(skipped.toSorted()).toEqual([...junk, "v9.0.0"].toSorted());
});
