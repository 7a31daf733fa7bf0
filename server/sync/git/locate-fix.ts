import { isPrerelease } from "@/core/versions/order";
import { declaredCopies, patchOf, samePatches, type Patch } from "./find-copies";
import { readCommits, titleOf, type Commit, type History } from "./history";
import { commitOf, type Repository } from "./open-repository";
import type { TaggedRelease } from "./read-tags";

export interface FixReference {
  pullRequest: number | null;
  commit: string | null;
}

export type FixLocation =
  | { found: false; reason: string }
  | {
      found: true;
      /** Every release in version order, with the commit by which it has the fix, or null. */
      releases: { version: string; commit: string | null }[];
    };

export interface Source {
  repository: Repository;
  history: History;
  releases: TaggedRelease[];
}

/** For each tip (a release's commit, or the mainline's) that has the fix, the commit that brings it. */
type Holders = Map<string, string>;

const MAX_PARTS = 30;

function tipsOf({ repository, releases }: Source): string[] {
  return [repository.mainline, ...releases.map(({ commit }) => commit)];
}

function holdersOf(source: Source, copies: Commit[]): Holders {
  const holders: Holders = new Map();
  for (const copy of copies) {
    const later = source.history.descendantsOf(copy.hash);
    const undone = holdersOf(source, source.history.revertsOf(copy));
    for (const tip of tipsOf(source)) {
      if (later.has(tip) && !undone.has(tip) && !holders.has(tip)) holders.set(tip, copy.hash);
    }
  }
  return holders;
}

async function holdersOfPatch(source: Source, patch: Patch | null, known: Commit[]): Promise<Holders> {
  const { repository, history } = source;
  const holders = holdersOf(source, known);
  if (!patch) return holders;
  // After a revert the same patch may land again, in any later release.
  const reverted = known.some((copy) => history.revertsOf(copy).length > 0);
  const tips = tipsOf(source).filter((tip) => reverted || !holders.has(tip));
  const copies = await samePatches(repository.git, history, patch, tips);
  return holdersOf(source, [...known, ...copies.flatMap((copy) => declaredCopies(history, copy))]);
}

function holdersOfCommit(source: Source, commit: Commit): Promise<Holders> {
  return holdersOfPatch(source, patchOf(commit), declaredCopies(source.history, commit));
}

/** A branch that was rebased or picked commit by commit: a tip has the fix when it has every one. */
async function holdersOfParts(source: Source, branch: Commit[]): Promise<Holders> {
  const parts = branch.filter(({ parents }) => parents.length === 1);
  let holders: Holders | undefined;
  for (const part of parts.length > MAX_PARTS ? [] : parts) {
    const next = await holdersOfCommit(source, part);
    holders = holders ? new Map([...holders].filter(([tip]) => next.has(tip))) : next;
    if (holders.size === 0) break;
  }
  return holders ?? new Map();
}

async function holdersOfMerged(source: Source, commit: Commit): Promise<Holders> {
  const whole = await holdersOfCommit(source, commit);
  const [mainline, merged] = commit.parents;
  // Reverting a merge leaves its commits in the history, though their changes are gone.
  if (!merged || source.history.revertsOf(commit).length > 0) return whole;
  const branch = await readCommits(source.repository.git, [merged, `^${mainline}`]);
  return new Map([...(await holdersOfParts(source, branch)), ...whole]);
}

/** A pull request that left no number in the history: rebased, or squashed under another subject. */
async function holdersOfBranch(source: Source, head: string): Promise<Holders> {
  const { repository, history } = source;
  const merged = history.commits.get(head);
  if (merged) return holdersOfCommit(source, merged);
  const branch = await readCommits(repository.git, [head, ...tipsOf(source).map((tip) => `^${tip}`)]);
  const base = branch.flatMap(({ parents }) => parents).find((hash) => history.commits.has(hash));
  const whole = await holdersOfPatch(source, base ? { base, tip: head } : null, []);
  return new Map([...(await holdersOfParts(source, branch)), ...whole]);
}

async function holdersOfPullRequest(source: Source, number: number): Promise<Holders | string> {
  const numbered = source.history.mergesOf(number);
  // Commits from forks and sister repositories carry their own numbers.
  const titles = numbered.map(({ subject }) => titleOf(subject));
  const original = numbered.findLast((_, index) =>
    titles.every((title) => title.includes(titles[index] ?? "")),
  );
  if (original) return holdersOfMerged(source, original);
  const head = await source.repository.pullRequestHead(number);
  if (head) return holdersOfBranch(source, head);
  return numbered.length > 0
    ? `Unrelated commits carry the number ${number}; give the record its fix commit.`
    : `No commit carries the number ${number}; if it is merged, give the record its fix commit.`;
}

async function holdersOfFix(
  source: Source,
  { commit, pullRequest }: FixReference,
): Promise<Holders | string> {
  const { git } = source.repository;
  const hash = commit && (await commitOf(git, commit));
  if (hash) {
    const [named] = source.history.commits.has(hash)
      ? [source.history.commits.get(hash)]
      : await readCommits(git, [`${hash}^!`]);
    const holders = named && (await holdersOfMerged(source, named));
    if (holders && (holders.size > 0 || source.history.commits.has(hash) || !pullRequest)) return holders;
  }
  return pullRequest ? holdersOfPullRequest(source, pullRequest) : `The repository has no commit ${commit}.`;
}

/** A low number on late code, such as the Kubernetes provider's 0.0.1, tagged six years after 0.1.0. */
function isMisnumbered({ history, releases }: Source, index: number, holders: Holders): boolean {
  const next = releases.find(({ version }, at) => at > index && !isPrerelease(version));
  if (!next || holders.has(next.commit)) return false;
  return history.descendantsOf(next.commit).has(releases[index]?.commit ?? "");
}

/** Which releases have a fix, by any copy of it that was not reverted. */
export async function locateFix(source: Source, fix: FixReference): Promise<FixLocation> {
  const holders = await holdersOfFix(source, fix);
  if (typeof holders === "string") return { found: false, reason: holders };
  if (holders.size === 0)
    return {
      found: false,
      reason: "The fix is not merged, was reverted, or went in as part of a larger change.",
    };
  const releases = source.releases
    .filter(({ commit }, index) => !holders.has(commit) || !isMisnumbered(source, index, holders))
    .map(({ version, commit }) => ({ version, commit: holders.get(commit) ?? null }));
  return { found: true, releases };
}
