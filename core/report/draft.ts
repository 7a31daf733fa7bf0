import type { CatalogSource } from "../parts/source";
import type { Observations } from "../read/observations";
import { excerptOf, typesOf, type Excerpt } from "../redact/excerpt";
import { loadVocabulary } from "../redact/load-vocabulary";
import { publicVersion } from "../redact/public-names";
import { writePaste } from "../redact/write-paste";
import { EXPECTED_HEADING, findingLabel } from "./disputed-finding";
import {
  providersOf,
  subjectProvider,
  subjectType,
  withTheOthers,
  type DraftProvider,
} from "./draft-subject";
import { providerOf, type Report } from "./report";

export interface BugReportDraft {
  /** Markdown, redacted. */
  text: string;
  /** That of the resource in question, if the paste tells. */
  provider: DraftProvider | null;
  /** Those of the paste, then the catalog's others. */
  providers: DraftProvider[];
  /** What `withDisputed` can name as wrong. The title is for choosing, and is not redacted. */
  findings: { label: string; title: string; provider: string | null }[];
  /** The label of the answer that was given, which a report to the portal most likely disputes. */
  disputed: string | null;
}

const MAX_FINDINGS = 8;
const MAX_TYPES = 20;

function titleOf(type: string | undefined, { frames, diagnostics, changes, noChanges }: Excerpt): string {
  const subject = type ? `\`${type}\`` : "A resource";
  if (frames.length > 0) return `${subject} crashes the provider`;
  if (diagnostics.some(({ severity }) => severity === "error")) return `${subject} fails with an error`;
  if (changes.length === 0) return `${subject} ${noChanges ? "ignores an edit" : "behaves unexpectedly"}`;
  const outcomes: Record<string, string> = {
    replace: "is replaced",
    delete: "is destroyed",
    create: "is created",
  };
  return `${subject} ${outcomes[changes[0]?.action ?? ""] ?? "shows a change"} unexpectedly`;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`### ${title}`, "", ...lines, ""] : [];
}

function versioned(name: string, version: string | null): string {
  return `- ${name} ${version ? `v${version}` : "(add the version)"}`;
}

/** A bug report on a paste, in which only words that are known to be safe stay. `report` is the paste's diagnosis. */
export async function draftBugReport(
  paste: Observations,
  report: Report,
  source: CatalogSource,
): Promise<BugReportDraft> {
  const findings = report.findings.slice(0, MAX_FINDINGS);
  const alarms = findings.filter(({ confidence }) => confidence !== "low");
  const [best] = alarms;
  const excerpt = excerptOf(
    paste,
    alarms.length > 0 ? alarms : findings.filter(({ changeIds }) => changeIds.length === 0),
  );
  const [vocabulary, index] = await Promise.all([
    loadVocabulary(source, paste, typesOf(excerpt)),
    source.index(),
  ]);
  const type = subjectType(excerpt, best);
  const providers = providersOf(
    paste,
    report,
    index.providers,
    [...excerpt.changes, ...excerpt.diagnostics][0]?.unit,
  );
  const provider = subjectProvider(providers, excerpt, type, best);
  const types = [...new Set([type ?? "", ...typesOf(excerpt)])].filter((each) => vocabulary.types.has(each));
  const disputed = best && best.kind !== "pattern" ? findingLabel(best) : null;
  const text = [
    `# ${titleOf(types[0], excerpt)}`,
    "",
    ...section("Versions", [
      versioned(
        report.tool?.name === "opentofu" ? "OpenTofu" : "Terraform",
        publicVersion(report.tool?.version),
      ),
      ...providers.map(({ installedAs, version }) => versioned(`provider ${installedAs}`, version)),
    ]),
    ...section(
      "Affected resources",
      types.slice(0, MAX_TYPES).map((each) => `- \`${each}\``),
    ),
    ...writePaste(excerpt, vocabulary).flatMap(({ title, text }) =>
      section(title, ["```", text.replaceAll("```", "'''"), "```"]),
    ),
    ...section("What it looks like", [
      ...new Set(alarms.filter(({ kind }) => kind === "pattern").map((each) => `- ${findingLabel(each)}`)),
    ]),
    EXPECTED_HEADING,
    "",
    "(Say what you changed, if anything, and what you expected.)",
    "",
    ...section("Steps to reproduce", ["(Add the smallest configuration that shows it, without secrets.)"]),
    "Names, values and numbers above are placeholders. They keep what is equal, and how two values differ.",
    "",
  ].join("\n");
  const choices = findings.map((each) => ({
    label: findingLabel(each),
    title: each.title,
    provider: providerOf(each),
  }));
  return {
    text,
    provider,
    providers: withTheOthers(providers, index.providers),
    findings: choices.filter(({ label }, at) => choices.findIndex((each) => each.label === label) === at),
    disputed,
  };
}
