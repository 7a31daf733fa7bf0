import type { Finding } from "./report";

const HEADING = "### The finding that is wrong";
const SECTION = new RegExp(`${HEADING}\\n\\n.*\\n\\n?`);
export const EXPECTED_HEADING = "### Expected behaviour";

/** By the catalog's own names. A finding's title and reason may repeat names from the paste. */
export function findingLabel({ issue, guide, releaseNote, schemaChange, pattern, kind }: Finding): string {
  if (issue) return `Known issue \`${issue.id}\``;
  if (guide) return `Guide \`${guide.id}\``;
  if (releaseNote)
    return `Fix in release ${releaseNote.version}${releaseNote.url ? `, ${releaseNote.url}` : ""}`;
  if (schemaChange) return `Schema change in release ${schemaChange.version} (${schemaChange.change})`;
  return pattern ? `Pattern \`${pattern}\`` : `A finding of the kind \`${kind}\``;
}

/** The draft, edited or not, naming this finding as the wrong one. Null names none. */
export function withDisputed(draft: string, label: string | null): string {
  const section = label === null ? "" : `${HEADING}\n\n${label}\n\n`;
  if (SECTION.test(draft)) return draft.replace(SECTION, () => section);
  const at = draft.indexOf(EXPECTED_HEADING);
  if (at >= 0) return draft.slice(0, at) + section + draft.slice(at);
  return label === null ? draft : `${draft.trimEnd()}\n\n${section}`;
}
