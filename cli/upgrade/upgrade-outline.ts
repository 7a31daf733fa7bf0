import { fixNotes } from "@/core/status/fix-notes";
import type { Listing } from "@/core/status/listing";
import type { UpgradeReport } from "@/core/upgrade/check-upgrades";
import * as wording from "@/core/upgrade/upgrade-wording";

/** A titled list of sentences or of records. */
export interface Group {
  title: string;
  items: (string | Listing)[];
  /** The text shows no more of them. JSON has all. */
  most?: number;
}

export interface Part {
  headline: string;
  groups: Group[];
  closing: string[];
}

const MOST_FIXES = 25;

function partOf(answer: UpgradeReport["providers"][number]): Part {
  const advice = wording.adviceOf(answer);
  const isMove = answer.verdict === "move";
  const groups: Group[] = [
    ...wording.breakingGroups(answer).map(({ title, uses }) => ({
      title,
      items: uses.map((use) => `\`${use.file}:${use.line}\` ${wording.explanationOf(use)}`),
    })),
    { title: "Changes to your types", items: answer.schemaChanges.map(wording.explanationOf) },
    ...wording
      .shownLists(answer)
      .flatMap(({ name, title, records }) =>
        isMove || name === "remaining" ? { title, items: records } : [],
      ),
    {
      title: "Notes on the fixes",
      items: answer.fixed.flatMap(({ id, versions }) =>
        fixNotes(versions, answer.to).map(({ version, note }) => `\`${id}\`, ${version}: ${note}`),
      ),
    },
    {
      title: "Fixes to your types, not reviewed",
      items: answer.releasedFixes.map(({ message }) => `${message}.`),
      most: MOST_FIXES,
    },
  ];
  return {
    headline: wording.headlineOf(answer),
    groups: groups.filter(({ items }) => items.length > 0),
    closing: [
      ...(advice ? [advice.text + (advice.constraint ? ` Constraint: \`${advice.constraint}\`` : "")] : []),
      ...wording.alternativesOf(answer).map(({ label, version, cost }) => `${label}, ${version}, ${cost}`),
      ...answer.warnings,
      wording.basisOf(answer),
    ],
  };
}

/** What the text and the Markdown both say, in order. */
export function upgradeOutline(report: UpgradeReport): Part[] {
  const gaps = wording.gapsOf(report);
  const headline = report.providers.length > 0 ? "The check is not complete." : "Nothing was checked.";
  return [
    ...report.providers.map(partOf),
    ...(gaps.length > 0 ? [{ headline, groups: [{ title: "Not checked", items: gaps }], closing: [] }] : []),
  ];
}
