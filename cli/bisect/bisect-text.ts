import { boundarySentence, isFix, type Boundary } from "@/core/bisect/boundary";
import { firstOf } from "@/core/text/wording";
import { indented, wrap, type Terminal } from "../output/terminal";
import { listingLines } from "../records/listed-record";
import type { Explanation } from "./explain-boundary";

const MOST_FIXES = 10;

export function bisectText(
  source: string,
  boundary: Boundary,
  known: Explanation,
  terminal: Terminal,
): string[] {
  const { colors, width } = terminal;
  const group = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", colors.bold(title), ...lines] : [];
  const items = (texts: string[]): string[] => texts.flatMap((text) => wrap(text, width, "  - "));
  const findings = known.findings.map(
    ({ title, confidence, issue }) => `${title} (${confidence}${issue ? `; kba show ${issue.id}` : ""})`,
  );
  const fixes = known.releasedFixes.map(({ message, url }) => (url ? `${message}. ${url}` : `${message}.`));
  const knowledge = [
    ...group(`What the plan with ${boundary.bad} looks like`, items(findings)),
    ...group(
      `Records that ${isFix(boundary) ? "end" : "start"} there`,
      known.records.flatMap((one) => listingLines(one, terminal)),
    ),
    ...group("What the provider changed there", items(firstOf(fixes, MOST_FIXES))),
  ];
  const types = firstOf(known.types, 5).join(", ") || "this provider";
  return [
    ...wrap(boundarySentence(source, boundary), width).map(colors.bold),
    ...(knowledge.length > 0
      ? knowledge
      : ["", ...wrap(`The catalog knows nothing about ${types} there.`, width)]),
    ...group("A report to pass on, with your names and values taken out", ["", ...indented(known.report, 2)]),
  ];
}
