import type { SyncResult } from "@/server/sync/sync-provider";
import { wrap, type Terminal } from "../output/terminal";
import { countOf, firstOf } from "../output/wording";

export function resultText(provider: string, result: SyncResult, { colors, width }: Terminal): string[] {
  const { addedReleases, skippedTags, records, notes } = result;
  const listed = (items: string[]): string => (items.length > 0 ? ` (${firstOf(items, 6).join(", ")})` : "");
  const others = records.filter(({ outcome }) => outcome !== "agrees");
  return [
    colors.bold(provider),
    ...[
      `${countOf(addedReleases.length, "release")} added${listed(addedReleases)}`,
      `${countOf(skippedTags.length, "tag")} skipped${listed(skippedTags)}`,
      `${countOf(notes, "release note")} indexed`,
      `${records.length - others.length} of ${countOf(records.length, "record")} with a fix already agreed`,
    ].flatMap((line) => wrap(line, width, "  ")),
    ...others.flatMap(({ id, outcome, detail }) => [
      `  ${(outcome === "updated" ? colors.green : colors.yellow)(outcome)} ${id}`,
      ...wrap(detail, width, "    "),
    ]),
  ];
}
