import { containsUnknown, isModification } from "../match/attribute-tree";
import { indexPaste } from "../match/paste-index";
import { makesUnknowns } from "../match/patterns/explain-unknowns";
import type { Change, Location, Observations } from "../read/observations";

/** The parts of a paste that are worth showing, each list with the most telling first. */
export type Excerpt = Pick<
  Observations,
  "changes" | "drift" | "activities" | "configurations" | "states" | "outputs" | "diagnostics" | "frames"
> & {
  noChanges: boolean;
  /** The plan was whole, and nothing that is left out could explain what is shown. */
  complete: boolean;
};

/** What a finding rests on. */
export interface Evidence {
  changeIds: readonly string[];
  locations: readonly Location[];
}

const MAX_CHANGES = 8;
const MAX_OTHERS = 4;
const MAX_ACTIVITIES = 24;
const MAX_FRAMES = 24;

function holds(outer: Location, { input, line = 0, pointer }: Location): boolean {
  if (input !== outer.input) return false;
  if (outer.pointer !== undefined) return `${pointer}/`.startsWith(`${outer.pointer}/`);
  return outer.line !== undefined && outer.line <= line && line <= (outer.endLine ?? outer.line);
}

function firstDistinct<T>(most: number, ...lists: (readonly T[])[]): T[] {
  return [...new Set(lists.flatMap((list) => list.slice(0, most)))].slice(0, most);
}

/** Changes with a cause of their own, the destructive first. What is only created is shown if nothing else is. */
function suspects(paste: Observations): Change[] {
  const { follows } = indexPaste(paste).causes;
  const unasked = paste.changes.filter((change) => !change.deliberate && !follows.has(change));
  const doing = (action: Change["action"]): Change[] => unasked.filter((change) => change.action === action);
  const own = firstDistinct(MAX_CHANGES, doing("replace"), unasked.filter(isModification), doing("delete"));
  const hasFailed = paste.diagnostics.some(({ severity }) => severity === "error");
  return own.length > 0 || hasFailed ? own : firstDistinct(MAX_OTHERS, doing("create"), paste.changes);
}

/** What was planned for the resources that then failed. */
function failedChanges({ changes, diagnostics }: Observations): Change[] {
  return diagnostics
    .filter(({ severity, address }) => severity === "error" && address !== null)
    .slice(0, MAX_OTHERS)
    .flatMap(
      ({ address, unit }) => changes.find((each) => each.address === address && each.unit === unit) ?? [],
    );
}

/** An unknown value is judged by what else the plan does: what it may come from, and what it replaces. */
function surroundings(paste: Observations, shown: readonly Change[]): Change[] {
  const { follows } = indexPaste(paste).causes;
  const unsure = shown.filter((change) => isModification(change) && change.attributes.some(containsUnknown));
  const causes = shown.flatMap((change) => follows.get(change) ?? []);
  const updates = new Set(unsure.filter(({ action }) => action === "update"));
  const [follower] =
    [...follows].find(([{ action }, cause]) => action === "replace" && updates.has(cause)) ?? [];
  const isDoubted = unsure.some(({ action, attributes }) =>
    attributes.some((node) => containsUnknown(node) && (action !== "replace" || node.forces)),
  );
  const maker =
    isDoubted &&
    paste.changes.find((change) => !shown.includes(change) && !follows.has(change) && makesUnknowns(change));
  return [...causes, ...(follower ? [follower] : []), ...(maker ? [maker] : [])];
}

/** `evidence` is shown first, in its order. */
export function excerptOf(paste: Observations, evidence: readonly Evidence[] = []): Excerpt {
  const places = evidence.flatMap(({ locations }) => locations.slice(0, MAX_CHANGES));
  const cited = <T extends { location: Location }>(items: readonly T[]): T[] =>
    places.flatMap((place) => items.find(({ location }) => holds(location, place)) ?? []);
  const byId = new Map(paste.changes.map((change) => [change.id, change]));
  const flagged = evidence.flatMap(({ changeIds }) =>
    changeIds.slice(0, MAX_OTHERS).flatMap((id) => byId.get(id) ?? []),
  );
  const main = firstDistinct(
    MAX_CHANGES,
    flagged,
    cited(paste.changes),
    failedChanges(paste),
    suspects(paste),
  );
  const changes = [...new Set([...main, ...surroundings(paste, main)])];
  const errors = paste.diagnostics.filter(({ severity }) => severity === "error");
  const isBare = changes.length + errors.length + paste.frames.length === 0;
  // A JSON plan has the state and configuration of every resource, which nobody chose to show.
  const values = <T extends { location: Location }>(items: readonly T[]): T[] =>
    firstDistinct(
      MAX_OTHERS,
      cited(items),
      isBare ? items : items.filter(({ location }) => location.pointer === undefined),
    );
  const progress = paste.activities.filter(({ did }) => changes.length === 0 || did === "import");
  const kinds = new Map(progress.map((activity) => [`${activity.type} ${activity.did}`, activity]));
  const rest = {
    changes,
    drift: firstDistinct(MAX_OTHERS, cited(paste.drift), isBare ? paste.drift : []),
    activities: firstDistinct(MAX_ACTIVITIES, cited(paste.activities), [...kinds.values()].reverse()),
    configurations: values(paste.configurations),
    states: values(paste.states),
    outputs: firstDistinct(MAX_OTHERS, cited(paste.outputs), isBare ? paste.outputs : []),
    frames: paste.frames.slice(0, MAX_FRAMES),
  };
  const warnings = isBare ? paste.diagnostics.filter(({ severity }) => severity === "warning") : [];
  const isOnlyProse = paste.noChanges === null && Object.values(rest).every(({ length }) => length === 0);
  const prose = isOnlyProse && errors.length + warnings.length === 0 ? paste.diagnostics : [];
  return {
    ...rest,
    diagnostics: firstDistinct(
      MAX_OTHERS * 2,
      cited(paste.diagnostics),
      errors.slice(0, MAX_OTHERS),
      warnings,
      prose,
    ),
    noChanges: paste.noChanges !== null && paste.changes.length === 0,
    complete: paste.complete,
  };
}

/** Its resource types, that of the resource in question first. */
export function typesOf({
  diagnostics,
  changes,
  drift,
  configurations,
  states,
  activities,
}: Excerpt): string[] {
  const shown = [diagnostics, changes, drift, configurations, states, activities];
  return [...new Set(shown.flatMap((items) => items.flatMap(({ type }) => type ?? [])))];
}
