import { combine, type Overlap } from "./combine";
import { withExample, withoutExample, type Draft } from "./draft";

export type Choice = "ours" | "theirs" | "both";

const PROSE = /(^|\.)(summary|rootCause|notes|note|risk|expected|actual|steps\[\d+\]|configuration|snippet)$/;

/** Two texts can be kept one after the other, to be edited into one. */
export function canKeepBoth({ place, ours, theirs }: Overlap): boolean {
  return PROSE.test(place) && [ours, theirs].every((side) => typeof side === "string" && side !== "");
}

/** The editor names examples itself, so two people's new ones get the same name. Ours move aside. */
function withOwnExampleNames(base: Draft, ours: Draft, theirs: Draft): Draft {
  let draft = ours;
  for (const [name, text] of Object.entries(ours.examples)) {
    const isClash = Object.hasOwn(theirs.examples, name) && theirs.examples[name] !== text;
    if (!isClash || Object.hasOwn(base.examples, name)) continue;
    const { examples } = withoutExample(draft, name);
    const stem = name.replace(/(-\d+)?\.\w+$/, "");
    const free = withExample({ ...draft, examples: { ...examples, ...theirs.examples } }, stem, text).name;
    const renamed = (names: string[]): string[] => names.map((each) => (each === name ? free : each));
    draft = {
      ...draft,
      examples: { ...examples, [free]: text },
      signatures: draft.signatures.map((signature) => ({
        ...signature,
        matches: renamed(signature.matches),
        lookalikes: renamed(signature.lookalikes),
      })),
    };
  }
  return draft;
}

/** `choices` are by an overlap's place. Where there is none, ours stays. */
export function combineDrafts(
  base: Draft,
  ours: Draft,
  theirs: Draft,
  choices: Readonly<Record<string, Choice>> = {},
): { draft: Draft; overlaps: Overlap[] } {
  const overlaps: Overlap[] = [];
  const draft = combine(base, withOwnExampleNames(base, ours, theirs), theirs, (overlap) => {
    overlaps.push(overlap);
    const choice = choices[overlap.place] ?? "ours";
    return choice === "both" ? `${String(overlap.theirs).trimEnd()}\n\n${overlap.ours}` : overlap[choice];
  });
  return { draft, overlaps };
}
