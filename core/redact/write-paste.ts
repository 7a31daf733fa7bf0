import { isChanged } from "../match/attribute-tree";
import { groupBy } from "../read/group-by";
import type { Attribute, Change, ResourceValues } from "../read/observations";
import type { Excerpt } from "./excerpt";
import { pruned } from "./prune";
import { redacting, type Redactor } from "./redactor";
import type { Vocabulary } from "./vocabulary";
import { messageLines } from "./write-message";
import { activityLine, changeLines, outputLines, valuesLines } from "./write-resources";

export interface Section {
  title: string;
  text: string;
}

/** Together the sections fit in a report, and in an example. */
const MAX_LENGTH = 50_000;

function shortened<T extends Change | ResourceValues>(resource: T, shown = resource.attributes): T {
  const { attributes, isCut } = pruned(shown);
  return { ...resource, attributes, partial: resource.partial || isCut };
}

function summaryOf(changes: readonly Change[]): string {
  const count = (...actions: Change["action"][]): number =>
    changes.filter(({ action }) => actions.includes(action)).length;
  return `Plan: ${count("create", "replace")} to add, ${count("update")} to change, ${count("delete", "replace")} to destroy.`;
}

function planBlocks(
  { activities, drift, changes, noChanges, complete }: Excerpt,
  redactor: Redactor,
): string[][] {
  const asked = new Set(["id", "name", ...redactor.vocabulary.asked.paths.map((path) => path.split(".")[0])]);
  const isShown = (node: Attribute): boolean => isChanged(node) || asked.has(node.name ?? "");
  const block = (change: Change, isDrift: boolean): string[] =>
    changeLines(shortened(change, change.attributes.filter(isShown)), redactor, isDrift);
  const isWhole = complete && changes.length > 0;
  return [
    activities.map((activity) => activityLine(activity, redactor)),
    ...drift.map((change) => block(change, true)),
    isWhole ? ["Terraform will perform the following actions:"] : [],
    ...changes.map((change) => block(change, false)),
    isWhole ? [summaryOf(changes)] : [],
    noChanges ? ["No changes. Your infrastructure matches the configuration."] : [],
  ];
}

function blocksOf(excerpt: Excerpt, redactor: Redactor): [title: string, blocks: string[][]][] {
  const { configurations, states, outputs, diagnostics } = excerpt;
  const traces = groupBy(excerpt.frames, ({ location }) =>
    diagnostics.find((each) => each.location === location),
  );
  const frames = traces.get(undefined) ?? [];
  const values = outputs.flatMap((output) =>
    pruned([output.attribute]).attributes.flatMap((attribute) =>
      outputLines({ ...output, attribute }, redactor),
    ),
  );
  const heading = outputs.some(({ attribute }) => isChanged(attribute)) ? "Changes to Outputs:" : "Outputs:";
  // Messages come after all values, which they must not repeat.
  return [
    ["Plan", planBlocks(excerpt, redactor)],
    ["Configuration", configurations.map((each) => valuesLines(shortened(each), redactor, false))],
    ["State", states.map((each) => valuesLines(shortened(each), redactor, true))],
    ["Outputs", values.length > 0 ? [[heading, "", ...values]] : []],
    [
      "Errors",
      diagnostics.map((diagnostic) => messageLines(diagnostic, redactor, traces.get(diagnostic) ?? [])),
    ],
    [
      "Stack trace",
      frames.length > 0
        ? [["goroutine 1 [running]:", ...frames.flatMap((frame) => redactor.frame(frame))]]
        : [],
    ],
  ];
}

/** An excerpt as Terraform would print it. It copies no line, so what no reader understood cannot slip through. */
export function writePaste(excerpt: Excerpt, vocabulary: Vocabulary): Section[] {
  const sections = redacting(vocabulary, (redactor) => blocksOf(excerpt, redactor))
    .map(([title, blocks]) => ({ title, blocks: blocks.filter(({ length }) => length > 0) }))
    .filter(({ blocks }) => blocks.length > 0);
  const room = MAX_LENGTH / sections.length;
  return sections.map(({ title, blocks }) => {
    const text = blocks.map((lines) => lines.join("\n")).join("\n\n");
    return {
      title,
      text: text.length > room ? `${text.slice(0, text.lastIndexOf("\n", room) + 1)}...` : text,
    };
  });
}
