import { linesOf, type Git } from "./run-git";

export interface Commit {
  hash: string;
  parents: string[];
  /** Author and author date, which a cherry-pick and a rebase keep. */
  authorship: string;
  subject: string;
}

/** Every commit of the mainline and of the releases. */
export interface History {
  commits: Map<string, Commit>;
  /** The commit and all that come after it. */
  descendantsOf(hash: string): Set<string>;
  /** The commits that carry the number of this pull request. */
  mergesOf(pullRequest: number): Commit[];
  /** The commits with the same subject, pull request numbers aside. */
  namesakesOf(commit: Commit): Commit[];
  /** The commits that `git cherry-pick -x` made from it. */
  picksOf(commit: Commit): Commit[];
  revertsOf(commit: Commit): Commit[];
}

export async function readCommits(git: Git, revisions: string[]): Promise<Commit[]> {
  const output = await git(["log", "--format=%H%x00%P%x00%ae %at%x00%s", "--stdin", "--"], {
    input: `${revisions.join("\n")}\n`,
  });
  return linesOf(output).map((line) => {
    const [hash = "", parents = "", authorship = "", subject = ""] = line.split("\0");
    return { hash, parents: parents.split(" ").filter(Boolean), authorship, subject };
  });
}

export function titleOf(subject: string): string {
  return subject.replace(/ ?\(#\d+\)/g, "").trim();
}

/** Only the last number counts: in Google's `title (#1) (#2)` the first is another repository's. */
function pullRequestOf({ subject }: Commit): string | undefined {
  return (/^Merge pull request #(\d+) /.exec(subject) ?? /\(#(\d+)\)$/.exec(subject))?.[1];
}

function indexBy(
  commits: Commit[],
  keysOf: (commit: Commit) => (string | undefined)[],
): Map<string, Commit[]> {
  const index = new Map<string, Commit[]>();
  for (const commit of commits) {
    for (const key of keysOf(commit)) {
      if (key !== undefined && !index.get(key)?.push(commit)) index.set(key, [commit]);
    }
  }
  return index;
}

/** For each commit whose message says `<phrase> <hash>`, those hashes. */
async function readMentions(git: Git, tips: string[], phrase: string): Promise<Map<string, string[]>> {
  const output = await git(["log", "-z", "--format=%H %b", `--grep=${phrase}`, "--stdin", "--"], {
    input: `${tips.join("\n")}\n`,
  });
  const mention = new RegExp(`${phrase} ([0-9a-f]{40})`, "g");
  return new Map(
    output
      .split("\0")
      .map((entry) => [entry.slice(0, 40), [...entry.matchAll(mention)].map(([, hash = ""]) => hash)]),
  );
}

export async function readHistory(git: Git, tips: string[]): Promise<History> {
  const all = await readCommits(git, tips);
  const picked = await readMentions(git, tips, "cherry picked from commit");
  const reverted = await readMentions(git, tips, "This reverts commit");
  const children = indexBy(all, ({ parents }) => parents);
  const byNumber = indexBy(all, (commit) => [pullRequestOf(commit)]);
  const byTitle = indexBy(all, ({ subject }) => [titleOf(subject)]);
  const picks = indexBy(all, ({ hash }) => picked.get(hash) ?? []);
  const reverts = indexBy(all, ({ hash }) => reverted.get(hash) ?? []);

  function descendantsOf(hash: string): Set<string> {
    const found = new Set([hash]);
    for (const parent of found) for (const child of children.get(parent) ?? []) found.add(child.hash);
    return found;
  }

  return {
    commits: new Map(all.map((commit) => [commit.hash, commit])),
    descendantsOf,
    mergesOf: (pullRequest) => byNumber.get(String(pullRequest)) ?? [],
    namesakesOf: ({ subject }) => byTitle.get(titleOf(subject)) ?? [],
    picksOf: ({ hash }) => picks.get(hash) ?? [],
    revertsOf({ hash, subject }) {
      // A squashed revert loses the hash, and a picked one names the mainline's; both keep the title.
      const titled = (byTitle.get(`Revert "${titleOf(subject)}"`) ?? []).filter(
        (revert) =>
          !reverted.has(revert.hash) || (/\(#\d+\)$/.test(subject) && revert.subject.includes(subject)),
      );
      const named = [...new Set([...(reverts.get(hash) ?? []), ...titled])];
      const later = named.length > 0 ? descendantsOf(hash) : new Set<string>();
      return named.filter((revert) => revert.hash !== hash && later.has(revert.hash));
    },
  };
}
