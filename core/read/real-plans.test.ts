import { describe, expect, test } from "vitest";
import { HARMLESS, LOSSY } from "@/test/paste-damage";
import { actionsOf, leaves, planFile, read, scenariosWith } from "@/test/plan-fixtures";
import { EMPTY } from "./observations";

function trueActions(scenario) {
  return (JSON.parse(planFile(scenario, "plan.json")).resource_changes ?? [])
    .map(({ address, change }) => `${change.actions.length === 2 ? "replace" : change.actions[0]} ${address}`)
    .filter((row) => !/^(no-op|open) /.test(row))
    .sort();
}

function changedPaths(attributes, parent = "") {
  return attributes.flatMap(({ name, action, children }) => {
    const path = name === null ? parent : `${parent}/${name}`;
    return action === "same" ? [] : [path, ...changedPaths(children, path)];
  });
}

function withoutEmpty(attributes) {
  return attributes
    .filter(({ before, after }) => before !== EMPTY && after !== EMPTY)
    .map((node) => ({ ...node, children: withoutEmpty(node.children) }));
}

const identities = ({ changes }) =>
  changes
    .map(({ id, type, action, mode, deliberate, movedFrom, imported }) => ({
      id,
      type,
      action,
      mode,
      deliberate,
      movedFrom,
      imported,
    }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
const diffs = ({ changes, drift }) =>
  [...drift, ...changes].map(({ address, action, attributes }) => [address, action, leaves(attributes)]);

describe.each(["plan.txt", "plan.ansi.txt", "plan.pasted.txt", "plan.jsonl"])("%s", (file) => {
  test.each(scenariosWith(file, "plan.json"))("gives the changes of the JSON plan in %s", (scenario) => {
    const [shown, json] = [file, "plan.json"].map((name) => read(planFile(scenario, name)));
    expect(actionsOf(json).filter((row) => !row.startsWith("none"))).toEqual(trueActions(scenario));
    expect(identities(shown)).toEqual(identities(json));
    expect(shown.complete).toBe(json.complete);
    expect(shown.noChanges === null).toBe(json.noChanges === null);
    expect(shown.warnings.filter(({ code }) => code !== "plan-failed")).toEqual([]);
  });
});

describe.each(scenariosWith("plan.txt", "plan.json"))("%s", (scenario) => {
  const [text, json] = ["plan.txt", "plan.json"].map((name) => planFile(scenario, name));

  test("changes the same paths in text and JSON", () => {
    const fromJson = new Map(read(json).changes.map((change) => [change.id, change]));
    for (const { id, attributes } of read(text).changes) {
      const inJson = fromJson.get(id).attributes;
      // JSON omits write-only arguments, and cannot tell a set, whose edited element text prints whole.
      const known = new Set(
        leaves(inJson).flatMap((leaf) => /^= (\S+)/.exec(leaf)?.[1].replace(/^|\./g, "/") ?? []),
      );
      const missing = changedPaths(attributes).filter((path) => !path.endsWith("_wo") && !known.has(path));
      expect(changedPaths(inJson), id).toEqual(expect.arrayContaining(missing));
      // Nor can it tell an empty list from an absent block, which text does not print.
      const extra = changedPaths(withoutEmpty(inJson));
      expect(changedPaths(attributes), id).toEqual(expect.arrayContaining(extra));
    }
  });

  test("counts once when given as text, twice over, and as JSON", () => {
    expect(identities(read(text + text, json))).toEqual(identities(read(json)));
  });

  test("keeps no sensitive value", () => {
    expect(JSON.stringify(read(text)) + JSON.stringify(read(json))).not.toContain("CANARY");
  });
});

test.each(Object.keys(HARMLESS))("reads every plan exactly under: %s", (name) => {
  for (const scenario of scenariosWith("plan.txt", "main.tf")) {
    const text = planFile(scenario, "plan.txt");
    const [damaged, clean] = [read(HARMLESS[name](text)), read(text)];
    // A bot moves the dashes of YAML in a heredoc as if they were markers.
    if (name === "Atlantis" && scenario === "heredoc") expect(actionsOf(damaged)).toEqual(actionsOf(clean));
    else expect(diffs(damaged), scenario).toEqual(diffs(clean));
    expect(damaged.complete, scenario).toBe(clean.complete);
  }
});

test.each(Object.keys(LOSSY))("finds every change and path under: %s", (name) => {
  // Only indentation tells the decoy in that heredoc from a real change.
  for (const scenario of scenariosWith("plan.txt", "main.tf").filter((name) => name !== "heredoc")) {
    const text = planFile(scenario, "plan.txt");
    const paths = ({ changes }) =>
      changes.map(({ address, action, attributes }) =>
        `${action} ${address} ${changedPaths(attributes)}`.replaceAll(" ", ""),
      );
    expect.soft(paths(read(LOSSY[name](text))), scenario).toEqual(paths(read(text)));
  }
});

test.each(["plan.txt", "plan.ansi.txt"])("keeps Terragrunt's units apart in %s", (file) => {
  const { changes, complete } = read(planFile("terragrunt-run-all", file));
  expect(changes.map(({ id, unit, action }) => [id, unit, action]).sort()).toEqual([
    ["terraform_data.this (in network)", "network", "update"],
    ["terraform_data.this (in services/api)", "services/api", "replace"],
    ['terraform_data.this["v1"]', "services/web", "delete"],
    ['terraform_data.this["v2"]', "services/web", "create"],
  ]);
  expect(complete).toBe(true);
});
