import type { Observations } from "@/core/read/observations";
import { counted } from "@/core/text/wording";
import { holdsNothing } from "@/core/catalog/coverage";
import type { Blame } from "@/core/catalog/vocabulary";
import { listed } from "./grounds";
import { destroys, otherLosses } from "./losses";
import type { Finding, FindingIssue, Report } from "./report";

type Facts = Omit<Report, "headline">;

function subjectOf(
  finding: Finding,
  { changes }: Facts,
  { frames, diagnostics, noChanges }: Observations,
): string {
  const ids = new Set(finding.changeIds);
  if (changes.some(({ id, action }) => ids.has(id) && action === "replace")) return "This replacement";
  if (ids.size > 0) return "This change";
  if (frames.length > 0 || finding.pattern === "provider-crash") return "This crash";
  if (diagnostics.some(({ severity }) => severity === "error")) return "This error";
  return noChanges ? "This ignored edit" : "This";
}

function aboutIssue(
  subject: string,
  sure: boolean,
  { resolution, status, fixedIn, upgradeTo }: FindingIssue,
): string {
  const is = `${subject} ${sure ? "is" : "looks like"}`;
  if (resolution === "not-a-bug") return `${is} normal behaviour, not a provider bug.`;
  // A fault can be fixed in one major version, and come back on purpose in the next.
  if (resolution === "by-design" && fixedIn === null)
    return `${is} known provider behaviour, kept by design.`;
  if (status === "fixed")
    return `${is} a provider bug that your version should have fixed, so it may have come back.`;
  if (status === "not-affected") return `${is} a known provider bug, but your version is older than it.`;
  if (fixedIn === null) {
    return `${is} a known provider bug, ${resolution === "open" ? "with no fix known" : "whose fix is in no stable release yet"}.`;
  }
  return `${is} a known provider bug, fixed in ${fixedIn}${upgradeTo && upgradeTo !== fixedIn ? `; move to ${upgradeTo}` : ""}.`;
}

function aboutNothing(
  { changes, complete, coverage, warnings }: Facts,
  { noChanges, diagnostics }: Observations,
): string {
  const destroyed = changes.filter(destroys).length;
  const isPartial = warnings.some(({ code }) => code === "partial-plan");
  const what = isPartial ? "this partial plan" : complete ? "this plan" : "the part that was pasted";
  if (coverage.length > 0 && coverage.every(({ holds }) => holdsNothing(holds))) {
    const names = listed(coverage.map(({ provider }) => provider));
    return `The catalog holds nothing on the ${names} provider${coverage.length > 1 ? "s" : ""}, so it cannot say whether a bug is behind this${destroyed > 0 ? ` plan, which destroys ${counted(destroyed, "resource")}` : ""}.`;
  }
  if (diagnostics.some(({ severity }) => severity === "error"))
    return "No known provider bug matches this error.";
  if (destroyed > 0)
    return `No known provider bug explains ${what}, which destroys ${counted(destroyed, "resource")}.`;
  // As in Terraform's summary, reading a data source is no change.
  const changed = changes.filter(({ action }) => action !== "read").length;
  if (changed > 0) return `No known provider bug explains the ${counted(changed, "change")} in ${what}.`;
  if (isPartial) return "This plan covers only a part of the configuration, and that part shows no changes.";
  return noChanges
    ? "This plan has no changes, and shows no sign of a known provider bug."
    : "No known provider bug matches this paste.";
}

function aboutGuide(subject: string, { blame, confidence }: Finding, { tool }: Facts): string | null {
  const comes = `${subject} ${confidence === "high" ? "comes" : "seems to come"} from`;
  const program =
    tool === null ? "Terraform or OpenTofu" : tool.name === "opentofu" ? "OpenTofu" : "Terraform";
  const sentences: Partial<Record<Blame, string>> = {
    configuration: `${comes} your configuration, not the provider.`,
    environment: `${comes} your environment, not the provider.`,
    version: `${comes} a version that does not fit, not from a provider bug.`,
    terraform: `${comes} ${program} itself, not the provider.`,
  };
  return sentences[blame] ?? null;
}

function aboutFinding(best: Finding, facts: Facts, observations: Observations): string {
  const subject = subjectOf(best, facts, observations);
  const told = `${best.title.replaceAll("`", '"')}${best.title.endsWith("?") ? "" : "."}`;
  if (best.kind === "guide")
    return `${aboutGuide(subject, best, facts) ?? `${subject} has more than one possible cause.`} ${told}`;
  if (best.releaseNote && !best.mayBeAnEdit) return told;
  if (best.blame === "version")
    return `${subject} ${best.confidence === "high" ? "comes" : "seems to come"} from the provider's version. ${told}`;
  const mayBeAnEdit = best.mayBeAnEdit || (best.schemaChange && best.blame === "unknown");
  const [opening, it] = mayBeAnEdit ? [`${subject} may be your own edit. If not, `, "it"] : ["", subject];
  if (best.issue) return opening + aboutIssue(it, best.confidence === "high" && !mayBeAnEdit, best.issue);
  if (best.releaseNote) return opening + told;
  if (best.schemaChange) return `${opening}${it} comes from the provider's version. ${told}`;
  const hasOtherCauses = best.blame === "unknown" && !mayBeAnEdit;
  return `${opening}${it} resembles a common provider defect, though no record names it${hasOtherCauses ? " and it can have other causes" : ""}.`;
}

/** The answer in a sentence or two. It never says that a plan is safe to apply, and hides no loss. */
export function headlineOf(facts: Facts, observations: Observations): string {
  const [best] = facts.findings;
  if (!best || best.confidence === "low") return aboutNothing(facts, observations);
  return [aboutFinding(best, facts, observations), ...otherLosses(best, facts)].join(" ");
}
