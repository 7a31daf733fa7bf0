import type { Release } from "../catalog/catalog";
import type { IssueRecord, Workaround } from "../catalog/record";
import { compareVersions, stableVersions } from "../versions/order";
import { fixNotes, fixNoteSentence } from "../status/fix-notes";
import { fixInView } from "../status/in-view";
import { carries, statusAt, workaroundsAt } from "../status/status";
import { bugsOf, chooseRelease, type Advisable } from "../status/upgrade";
import type { Extracted } from "./item";

/** Markdown for a maintainer to post upstream. */

export interface KnownBug {
  record: IssueRecord;
  url: string;
  releases: readonly Release[];
  /** The other records of its resource types, which a move must not run into. */
  neighbours: readonly (Advisable & { title: string })[];
  /** The reporter's. */
  version: string | null;
}

const UNFIXED: Partial<Record<IssueRecord["resolution"], string>> = {
  "fix-merged": "A fix is merged, and no release has it yet.",
  "by-design": "The provider behaves this way by design, so no release is expected to change it.",
  "not-a-bug": "It is not a fault in the provider, so no release changes it.",
};

function fixSentences({ record, releases, neighbours, version }: KnownBug): string[] {
  const fix = fixInView(record.versions, releases, version);
  if (!fix && record.resolution === "fixed")
    return [`So far only a prerelease has the fix: ${record.versions.at(-1)?.version}.`];
  if (!fix) return [UNFIXED[record.resolution] ?? "No release fixes it yet."];
  if (version && statusAt(record.versions, version) === "fixed") {
    return [
      `It was fixed in ${fix}, so on ${version} it may be a regression. Does \`terraform version\` confirm ${version}?`,
      ...fixNotes(record.versions, version).map(fixNoteSentence),
    ];
  }
  const stable = stableVersions(releases);
  const from = version ?? stable.findLast((release) => compareVersions(release, fix) < 0) ?? fix;
  const candidates = stable.filter(
    (each) => compareVersions(each, fix) >= 0 && !carries(record.versions, each),
  );
  const bugs = bugsOf(neighbours, record.resourceTypes).filter(({ id }) => id !== record.id);
  const choice = chooseRelease(candidates, bugs, from);
  const brought = choice?.brings.map(({ title }) => title).join("; ");
  return [
    `It is fixed in **${fix}**.`,
    ...(choice && choice.version !== fix
      ? [`Move to **${choice.version}**, since ${fix} brings another known issue.`]
      : []),
    ...(brought ? [`That release brings: ${brought}.`] : []),
    ...fixNotes(record.versions, choice?.version ?? fix).map(fixNoteSentence),
  ];
}

function fenced(code: string): string {
  const longest = Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${code.trimEnd()}\n${fence}`;
}

function workaroundParagraphs({ summary, risk, snippet, from, before, destructive }: Workaround): string[] {
  const range = [from && `from ${from}`, before && `before ${before}`].filter(Boolean).join(", ");
  return [
    `**Workaround${range && ` (${range})`}:** ${summary}`,
    ...(snippet ? [fenced(snippet)] : []),
    `${destructive ? "**This destroys or replaces a resource.** " : ""}Risk: ${risk}`,
  ];
}

export function knownBugReply(bug: KnownBug): string {
  const { record, url, version } = bug;
  const thread = record.upstream.issue ? ` Upstream it is ${record.upstream.issue}.` : "";
  return [
    `Thanks for the report. This is a known issue: [${record.title.replace(/[[\]\\]/g, "\\$&")}](${url}).${thread}`,
    fixSentences(bug).join(" "),
    ...workaroundsAt(record.workarounds, version).flatMap(workaroundParagraphs),
  ].join("\n\n");
}

export function needsInformationReply({ version, configuration, plan }: Extracted): string {
  const missing = [
    !version && "the output of `terraform version`, which names the installed provider version",
    !configuration && "the smallest configuration that shows it",
    !plan && "the output of `terraform plan -no-color`, or the whole error",
    "the steps from an empty state, and the last version on which they worked, if any",
  ].filter(Boolean);
  return [
    "Thanks for the report. To look into it we need:",
    missing.map((need) => `- ${need}`).join("\n"),
    "Please take out secrets first.",
  ].join("\n\n");
}

export function notABugReply(reason: string | null): string {
  return ["Thanks for the report. We looked into it, and it is not a fault in the provider.", reason]
    .filter(Boolean)
    .join("\n\n");
}
