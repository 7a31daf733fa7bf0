import { pathOf, type Problem } from "./problem";

/** What the forms call a key, where that is not the key in plain words. Null for one that only groups others. */
const NAMES = new Map<string, string | null>([
  ["repro", null],
  ["upstream", null],
  ["upstream.issue", "upstream issue"],
  ["upstream.duplicates", "duplicate threads"],
  ["pullRequest", "fixing pull request"],
  ["commit", "fixing commit"],
  ["validatedWith", "passed terraform validate on"],
  ["versions", "events"],
  ["versions.version", "release"],
  ["events.version", "release"],
  ["workarounds.summary", "what helps"],
  ["workarounds.risk", "what it risks"],
  ["workarounds.from", "valid from"],
  ["workarounds.before", "valid before"],
  ["because", "it matched because"],
  ["when", "condition"],
  ["matches", "examples"],
  ["lookalikes", "look-alikes"],
  ["url", "link"],
  ["current", "current password"],
  ["q", "search"],
]);

/** A place as a form words it: `releases[0].date` is "release 1, date". */
export function placeName(place: string): string {
  const example = /^examples\.(.+)/.exec(place)?.[1];
  if (example) return `example ${example}`;
  // The keys of a condition are the ones that its author typed.
  const [, field = place, inCondition] = /^(.*?\bwhen)\.(.+)/.exec(place) ?? [];
  const names: string[] = [];
  let parent = "";
  for (const step of pathOf(field)) {
    if (typeof step === "number") {
      names.push(`${names.pop()?.replace(/s$/, "") ?? "item"} ${step + 1}`);
      continue;
    }
    const known = NAMES.get(`${parent}.${step}`) ?? NAMES.get(step);
    if (known !== null) names.push(known ?? step.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
    parent = step;
  }
  return (names.join(", ") || field) + (inCondition ? ` at ${inCondition}` : "");
}

export function placeLabel(place: string): string {
  return placeName(place).replace(/^./, (letter) => letter.toUpperCase());
}

/** A refusal names places by their keys, which a script needs. This is the same text for someone at a form. */
export function withPlaceLabels(detail: string, problems: unknown): string {
  if (!Array.isArray(problems)) return detail.replace(/^[a-z][\w.[\]]*(?=: )/, (place) => placeLabel(place));
  return (problems as Problem[])
    .filter((problem) => problem.place && !("file" in problem))
    .reduce(
      (text, { place, message }) =>
        text.replace(`${place}: ${message}`, () => `${placeLabel(place)}: ${message}`),
      detail,
    );
}
