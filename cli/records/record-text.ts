import type { Workaround } from "@/core/catalog/record";
import { describeRun } from "@/core/verify/describe-run";
import { compareVersions } from "@/core/versions/order";
import { field, workaroundLines } from "../output/fields";
import { indented, oneLine, wrap, type Terminal } from "../output/terminal";
import { upstreamOf, type ShownRecord } from "./find-record";
import { factsOf } from "./listed-record";

const BASIS = {
  run: "This was run.",
  derived: "Worked out from the provider's source, not run.",
  reported: "As reported, not run.",
};

function withRange(workaround: Workaround): Workaround {
  const { from, before, summary } = workaround;
  const range = [from && `from ${from}`, before && `before ${before}`].filter(Boolean).join(" and ");
  return { ...workaround, summary: range ? `(Only ${range}.) ${summary}` : summary };
}

export function recordText(record: ShownRecord, terminal: Terminal): string[] {
  const { colors, width } = terminal;
  const whole = "repro" in record ? record : null;
  const events = record.versions
    .toSorted((a, b) => compareVersions(a.version, b.version))
    .map(({ event, version, evidence }) => oneLine(`${event} in ${version} (evidence: ${evidence})`));
  return [
    ...wrap(record.title, width).map(colors.bold),
    `${colors.cyan(oneLine(record.id))} ${colors.dim(oneLine(`(${factsOf(record)})`))}`,
    "",
    ...(whole ? [...wrap(whole.summary, width), ""] : []),
    ...field(terminal, "Provider", record.provider),
    ...field(terminal, "Types", record.resourceTypes.join(", ")),
    ...field(terminal, "Attributes", record.attributes.join(", ")),
    ...field(terminal, "Versions", events.length > 0 ? events : "Not known."),
    ...field(
      terminal,
      "Runs",
      (whole?.runnable?.runs ?? []).map((run) => `${run.version}: ${describeRun(run)}`).join("\n"),
    ),
    ...field(terminal, "Cause", record.rootCause ?? "Not known."),
    ...workaroundLines(terminal, record.workarounds.map(withRange)),
    ...(whole
      ? [
          ...field(
            terminal,
            "Reproduce",
            whole.repro.steps.map((step, index) => `${index + 1}. ${step}`).join("\n"),
          ),
          ...field(terminal, "With", indented(whole.configuration, 0).map(colors.cyan)),
          ...field(terminal, "Expected", whole.repro.expected),
          ...field(terminal, "Actual", `${whole.repro.actual} ${BASIS[whole.repro.basis]}`),
          ...field(terminal, "Notes", whole.notes),
        ]
      : []),
    ...field(terminal, "More", [...(record.url ? [record.url] : []), ...upstreamOf(record)].map(oneLine)),
  ];
}
