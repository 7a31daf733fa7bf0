import { titleOf, type Commit, type History } from "./history";
import { linesOf, type Git } from "./run-git";

/** What changed from `base` to `tip`. */
export interface Patch {
  base: string;
  tip: string;
}

const MAX_COMPARED = 500;

/** A backport seldom carries the same changelog entry or docs, so they are left out of every comparison. */
const WITHOUT_PROSE = [":(exclude)*.md", ":(exclude)*.markdown", ":(exclude).change*"];

function diff(git: Git, patches: Patch[], format: string[]): Promise<string> {
  const input = patches.map(({ base, tip }) => `${tip} ${base}\n`).join("");
  return git(["diff-tree", "-r", "--no-renames", ...format, "--stdin", "--", ...WITHOUT_PROSE], { input });
}

/** By tip. Needs no file contents, which a mirror would have to fetch. */
async function changedFiles(git: Git, patches: Patch[]): Promise<Map<string, string[]>> {
  const files = new Map(patches.map(({ tip }): [string, string[]] => [tip, []]));
  let current: string[] | undefined;
  for (const word of (await diff(git, patches, ["-z", "--name-only"])).split("\0")) {
    if (files.has(word)) current = files.get(word);
    else if (word) current?.push(word);
  }
  return files;
}

/** By tip. Without context lines, so that a pick onto an older file has the same id. */
async function patchIds(git: Git, patches: Patch[]): Promise<Map<string, string>> {
  const ids = await git(["patch-id", "--stable"], { input: await diff(git, patches, ["-p", "-U0"]) });
  return new Map(linesOf(ids).map((line) => [line.slice(41), line.slice(0, 40)]));
}

export function patchOf({ hash, parents: [base] }: Commit): Patch | null {
  return base ? { base, tip: hash } : null;
}

/** The commits of `tips` that make the same change, under whatever subject. */
export async function samePatches(
  git: Git,
  history: History,
  patch: Patch,
  tips: string[],
): Promise<Commit[]> {
  const files = (await changedFiles(git, [patch])).get(patch.tip) ?? [];
  // A copy touches every file of the patch, so one is enough to narrow the search.
  const file = files.find((name) => name.endsWith(".go")) ?? files[0];
  if (file === undefined) return [];
  const touching = await git(
    ["rev-list", "--full-history", "--no-merges", "--reverse", "--stdin", "--", `:(literal)${file}`],
    {
      input: `${[...tips, `^${patch.tip}`].join("\n")}\n`,
    },
  );
  const nearby = linesOf(touching)
    .slice(0, MAX_COMPARED)
    .flatMap((hash) => history.commits.get(hash) ?? []);
  if (nearby.length === 0) return [];
  const patchesOf = (commits: Commit[]): Patch[] => commits.flatMap((commit) => patchOf(commit) ?? []);
  const theirFiles = await changedFiles(git, patchesOf(nearby));
  const candidates = nearby.filter(({ hash }) => theirFiles.get(hash)?.join("\0") === files.join("\0"));
  if (candidates.length === 0) return [];
  const ids = await patchIds(git, [patch, ...patchesOf(candidates)]);
  return candidates.filter(({ hash }) => ids.has(hash) && ids.get(hash) === ids.get(patch.tip));
}

/** Copies that say so themselves. These hold even where a conflict changed the patch. */
export function declaredCopies(history: History, original: Commit): Commit[] {
  const copies = new Set([history.commits.get(original.hash) ?? original]);
  const numbered = titleOf(original.subject) !== original.subject;
  for (const namesake of history.namesakesOf(original)) {
    const sameNumber = numbered && namesake.subject.startsWith(original.subject);
    if (sameNumber || namesake.authorship === original.authorship) copies.add(namesake);
  }
  for (const copy of copies) for (const pick of history.picksOf(copy)) copies.add(pick);
  return [...copies].filter(({ hash }) => history.commits.has(hash));
}
