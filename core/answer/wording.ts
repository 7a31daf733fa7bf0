import type { Blame } from "../catalog/vocabulary";
import type { Location } from "../read/observations";
import { listed } from "../report/grounds";
import type { Finding, Recommendation, ReportedChange } from "../report/report";
import { fixNoteSentence } from "../status/fix-notes";
import { counted, firstOf, inWords } from "../text/wording";

export const ONLY_IF_NO_EDIT =
  "If you made this change yourself, skip what follows: it would undo or hide your edit.";

export const NOT_A_WHOLE_PLAN = "This is not a whole plan, so finding no match says little.";

export const KEEPS_OLD = "the old object is not destroyed";

const BLAME_WORDS: Record<Blame, string> = {
  provider: "the provider's fault",
  version: "a version that does not fit, not a provider bug",
  configuration: "your configuration, not the provider",
  environment: "your environment, not the provider",
  terraform: "Terraform or OpenTofu itself, not the provider",
  unknown: "the paste does not show whose fault it is",
};

/** Whose fault a finding is, in plain words and with no full stop. */
export function blameOf({ blame, confidence, mayBeAnEdit, issue }: Finding): string {
  if (mayBeAnEdit) return "May be your own edit";
  const words =
    blame === "provider" && issue?.resolution === "by-design"
      ? "the provider, by design"
      : BLAME_WORDS[blame];
  if (confidence === "high" || blame === "unknown") return words.charAt(0).toUpperCase() + words.slice(1);
  return `${confidence === "medium" ? "Likely" : "Possibly"} ${words}`;
}

/** As in Terraform's summary, reading a data source is no change. */
export function countChanges(changes: readonly ReportedChange[]): number {
  return changes.filter(({ action }) => action !== "read").length;
}

export function idOf({ issue, guide, kind, pattern }: Finding): string {
  return (issue ?? guide)?.id ?? (kind === "pattern" && pattern ? pattern : kind);
}

/** " in dev and prod", or nothing. */
export function inUnits(units: readonly string[] = []): string {
  return units.length > 0 ? ` in ${units.length > 4 ? firstOf(units, 3).join(", ") : listed(units)}` : "";
}

export function actionOf(change: ReportedChange): string {
  const { action, keepsOld, deliberate, forcesReplacement } = change;
  const why = deliberate
    ? deliberate + (deliberate === "tainted" ? "" : " on purpose")
    : forcesReplacement.slice(0, 4).join(", ");
  return [action + (why && `: ${why}`), keepsOld && KEEPS_OLD, unitOf(change)].filter(Boolean).join("; ");
}

/** "in prod", unless the change's id says so already. */
export function unitOf({ id, address, unit }: ReportedChange): string {
  return unit && !id.slice(address.length).includes(unit) ? `in ${unit}` : "";
}

export function labelOf({ kind, confidence, severity }: Finding): string {
  return `${inWords(kind)}, ${confidence} confidence, ${inWords(severity)}`;
}

export function placeOf({ input, line, pointer }: Location): string {
  return line ? `${input}:${line}` : pointer ? `${input}#${pointer}` : input;
}

export function statusLineOf({ issue }: Finding): string | null {
  if (!issue) return null;
  if (issue.resolution === "not-a-bug") return "Not a bug.";
  const yours = {
    affected: "Your version is affected.",
    fixed: "Your version has the fix.",
    "not-affected": "Your version is from before this bug.",
    unknown: "Not known for your version.",
  }[issue.status];
  const unfixed = {
    "by-design": "By design: no fix is planned.",
    "fix-merged": "A fix is merged, not released.",
  };
  const fix = issue.fixedIn
    ? `Fixed in ${issue.fixedIn}.`
    : (unfixed[issue.resolution as keyof typeof unfixed] ?? "No fix is known.");
  const move = issue.upgradeTo ? [`Move to ${issue.upgradeTo}.`] : [];
  return [yours, fix, ...move, ...issue.fixNotes.map(fixNoteSentence)].join(" ");
}

/** A move is no advice to someone whose own edit gave every finding that it ends. */
export function moveVerb({ fixes }: Recommendation, findings: readonly Finding[]): string {
  const ended = findings.filter(({ issue }) => issue && fixes.includes(issue.id));
  const isInDoubt = ended.length > 0 && ended.every(({ mayBeAnEdit }) => mayBeAnEdit);
  return isInDoubt ? "If it is not your edit, move" : "Move";
}

export function moveOf(move: Recommendation, findings: readonly Finding[]): string {
  const { provider, units, from, to, fixes, leaves, brings } = move;
  return [
    `${moveVerb(move, findings)} ${provider}${from ? ` from ${from}` : ""} to ${to}${inUnits(units)}.`,
    `It ends ${fixes.length} of ${counted(fixes.length + leaves.length, "known issue")} found here.`,
    ...(brings.length > 0 ? [`It brings: ${brings.map(({ title }) => title).join("; ")}.`] : []),
  ].join(" ");
}
