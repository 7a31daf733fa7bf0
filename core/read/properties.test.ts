import fc from "fast-check";
import { expect, test } from "vitest";
import {
  AWKWARD_SHAPES,
  jsonTree,
  mangledPaste,
  misshapenJson,
  readOrRefuse,
  tokenSoup,
} from "@/test/fuzzing";
import { actionsOf, leaves, planFile, read } from "@/test/plan-fixtures";

const settings = { seed: 20, numRuns: 400 };

function planOf(change) {
  return JSON.stringify({
    resource_changes: [{ address: "a_b.c", change: { actions: ["update"], ...change } }],
  });
}

test.each(Object.entries({ mangledPaste, tokenSoup, misshapenJson }))(
  "%s is read or refused, with unique ids and real lines",
  (_, pastes) => {
    const property = fc.property(pastes, (paste) => {
      const { changes = [], diagnostics = [], states = [] } = readOrRefuse(paste) ?? {};
      expect(new Set(changes.map(({ id }) => id)).size).toBe(changes.length);
      const lineCount = paste.split(/[\n\r]/).length;
      for (const { location } of [...changes, ...diagnostics, ...states]) {
        const { line = 1, endLine = line } = location;
        expect(1 <= line && line <= endLine && endLine <= lineCount).toBe(true);
      }
      expect(Object.keys(Object.prototype)).toEqual([]);
    });
    fc.assert(property, settings);
  },
);

test("a value differs in the diff exactly when it differs in the JSON", () => {
  const property = fc.property(jsonTree, jsonTree, fc.boolean(), (before, other, keep) => {
    const after = keep ? before : other;
    const [map] = read(planOf({ before: { map: { before } }, after: { map: { before: after } } })).changes[0]
      .attributes;
    const canonical = (value) =>
      JSON.stringify(value, (_, item) =>
        item && typeof item === "object" && !Array.isArray(item)
          ? [Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)), "object"]
          : item,
      );
    expect(map.action === "same").toBe(canonical(before) === canonical(after));
  });
  fc.assert(property, settings);
});

test("the elements of a list diff spell out both lists", () => {
  const list = fc.array(fc.nat(5), { minLength: 1, maxLength: 300, size: "max" });
  const property = fc.property(list, list, (before, after) => {
    const [{ children }] = read(planOf({ before: { list: before }, after: { list: after } })).changes[0]
      .attributes;
    expect(children.filter(({ action }) => action !== "add").map((node) => node.before)).toEqual(before);
    expect(children.filter(({ action }) => action !== "remove").map((node) => node.after)).toEqual(after);
  });
  fc.assert(property, { ...settings, numRuns: 100 });
});

test("any string survives Go's quoting", () => {
  const property = fc.property(fc.string({ unit: "binary" }), (text) => {
    const quoted = [...`v${text}`]
      .map((char) => `\\U${char.codePointAt(0).toString(16).padStart(8, "0")}`)
      .join("");
    expect(read(`+ a = "${quoted}"`).changes[0].attributes[0].after).toBe(`v${text}`);
  });
  fc.assert(property, settings);
});

test.each(["plan.txt", "plan.json", "plan.jsonl"])(
  "%s cut anywhere invents no change and is not complete",
  (file) => {
    const text = planFile("cascade-tofu", file);
    const whole = actionsOf(read(text)).map((row) => row.split(" ")[1]);
    const end = file === "plan.json" ? text.length - 2 : text.indexOf("Plan: ") - 60;
    const property = fc.property(fc.integer({ min: 1, max: end }), (length) => {
      const cut = readOrRefuse(text.slice(0, length));
      expect(cut?.complete ?? false).toBe(false);
      for (const { address } of cut?.changes ?? []) expect(whole).toContain(address);
    });
    fc.assert(property, settings);
  },
);

test("a JSON plan cut anywhere keeps no sensitive value", () => {
  const text = planFile("sensitive", "plan.json");
  for (let length = 1; length < text.length; length += 7) {
    expect(JSON.stringify(readOrRefuse(text.slice(0, length))), `cut at ${length}`).not.toContain("CANARY");
  }
});

test("keys such as __proto__ are ordinary keys", () => {
  const json = planOf({ before: { map: { KEY: 1 } }, after: { map: { constructor: 2 } } }).replace(
    "KEY",
    "__proto__",
  );
  const text = "~ map = {\n- __proto__ = 1\n+ constructor = 2\n}";
  for (const paste of [json, text]) {
    expect(leaves(read(paste).changes[0].attributes)).toEqual([
      "- map.__proto__ 1 -> null",
      "+ map.constructor null -> 2",
    ]);
  }
});

test.each(Object.keys(AWKWARD_SHAPES))("gets through %s", (name) => {
  expect(() => readOrRefuse(AWKWARD_SHAPES[name](100_000))).not.toThrow();
});
