import { isModification } from "@/core/match/attribute-tree";
import type { Change, Diagnostic, Observations } from "@/core/read/observations";
import { Redactor } from "./redact";
import { redactedChange } from "./redacted-plan";
import type { Report } from "./report";

const MAX_CHANGES = 8;
const MAX_LINES = 120;
const MAX_ERRORS = 4;
const MAX_ERROR_LENGTH = 1200;
const MAX_FRAMES = 8;

/** What is worth reporting: changes with a cause of their own, those that look like a defect first. */
function suspects(observations: Observations, report: Report): Change[] {
  const followers = new Set(report.changes.filter(({ causedBy }) => causedBy).map(({ id }) => id));
  const flagged = new Set(
    report.findings.filter(({ confidence }) => confidence !== "low").flatMap(({ changeIds }) => changeIds),
  );
  const weight = ({ id, action }: Change): number =>
    (flagged.has(id) ? 2 : 0) + (action === "replace" ? 1 : 0);
  return observations.changes
    .filter((change) => isModification(change) && !change.deliberate && !followers.has(change.id))
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MAX_CHANGES);
}

function errorLines({ text, address, type }: Diagnostic, redactor: Redactor): string[] {
  const message = redactor.message(text.slice(0, MAX_ERROR_LENGTH));
  const owner = type ? ["", `  with ${type}.${redactor.name(address)},`] : [];
  return [/^(Error|panic):/.test(message) ? message : `Error: ${message}`, ...owner, ""];
}

function fenced(title: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const shown = lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), "..."] : lines;
  return [`### ${title}`, "", "```", shown.join("\n").replaceAll("```", "'''").trimEnd(), "```", ""];
}

function titleOf(
  type: string | undefined,
  change: Change | undefined,
  { frames, noChanges }: Observations,
  failed: boolean,
): string {
  const subject = type ? `\`${type}\`` : "A resource";
  if (frames.length > 0) return `${subject} crashes the provider`;
  if (failed) return `${subject} fails with an error`;
  if (change)
    return `${subject} ${change.action === "replace" ? "is replaced" : "shows a change"} unexpectedly`;
  return noChanges ? `${subject} ignores an edit` : `${subject} behaves unexpectedly`;
}

/**
 * An upstream bug report in Markdown. It is written from the observations and copies no line of
 * the paste, so that what no reader understood cannot slip through.
 */
export function draftBugReport(observations: Observations, report: Report): string {
  const redactor = new Redactor();
  const changes = suspects(observations, report);
  const plan = changes.flatMap((change) => [...redactedChange(change, redactor), ""]);
  const errors = observations.diagnostics.filter(({ severity }) => severity === "error").slice(0, MAX_ERRORS);
  const trace = observations.frames.filter((frame) => frame.function !== "").slice(0, MAX_FRAMES);
  const involved =
    errors.length + changes.length > 0
      ? [...errors, ...changes]
      : [...observations.configurations, ...observations.activities];
  const types = [...new Set(involved.flatMap(({ type }) => type ?? []))].slice(0, 20);
  const { tool } = report;
  const likenesses = report.findings.filter(
    ({ kind, confidence }) => kind === "pattern" && confidence !== "low",
  );
  return [
    `# ${titleOf(types[0], changes[0], observations, errors.length > 0)}`,
    "",
    "### Versions",
    "",
    `- ${tool?.name === "opentofu" ? "OpenTofu" : "Terraform"} ${tool?.version ? `v${tool.version}` : "(add the version)"}`,
    ...report.providers.map(
      ({ source, version }) => `- provider ${source} ${version ? `v${version}` : "(add the version)"}`,
    ),
    "",
    ...(types.length > 0 ? ["### Affected resources", "", ...types.map((type) => `- \`${type}\``), ""] : []),
    ...fenced(
      "Plan",
      observations.noChanges && plan.length === 0
        ? ["No changes. Your infrastructure matches the configuration."]
        : plan,
    ),
    ...fenced(
      "Errors",
      errors.flatMap((error) => errorLines(error, redactor)),
    ),
    ...fenced(
      "Stack trace",
      trace.map((frame) => `${frame.function}(...)`),
    ),
    ...(likenesses.length > 0
      ? ["### What it looks like", "", ...new Set(likenesses.map(({ title }) => `- ${title}`)), ""]
      : []),
    "### Expected behaviour",
    "",
    "(Say what you changed, if anything, and what you expected.)",
    "",
    "### Steps to reproduce",
    "",
    "(Add the smallest configuration that shows it, without secrets.)",
    "",
    "Names and values above are placeholders. Equal values have equal placeholders.",
    "",
  ].join("\n");
}
