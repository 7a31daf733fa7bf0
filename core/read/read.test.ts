import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { actionsOf, caseFile, FIXTURES, planFile, read } from "@/test/plan-fixtures";
import { LOCAL_PASTE_LIMIT, MAX_DEPTH } from "./limits";
import { readInputs } from "./read";

const refusal = (code) => expect.objectContaining({ name: "InputError", code });

test.each(["plan.txt", "plan.json", "plan.jsonl"])(
  "%s reads the same in every encoding with a mark",
  (file) => {
    const text = planFile("drift", file);
    const utf16 = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
    for (const bytes of [Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16()]) {
      expect(JSON.stringify(read(bytes))).toBe(JSON.stringify(read(text)));
    }
  },
);

test("each input lists its kinds, and locations name their input", () => {
  const { inputs, changes } = read(
    planFile("apply-then-artifacts", "version.json"),
    caseFile("subnet-null-with-config.txt"),
    planFile("moved", "plan.json"),
  );
  expect(inputs.map(({ kinds }) => kinds)).toEqual([
    ["versions"],
    ["configuration", "progress-log", "plan-text"],
    ["plan-json"],
  ]);
  expect(changes[0].location).toEqual({ input: "paste-3", pointer: "/resource_changes/0" });
});

test("a JSON plan is found inside a report", () => {
  const pretty = JSON.stringify(JSON.parse(planFile("moved", "plan.json")), null, 2);
  const { changes, complete } = read(`My plan:\n\n\`\`\`json\n${pretty}\n\`\`\`\nThanks`);
  expect([changes.length, complete]).toEqual([5, true]);
});

test("streamed messages may be gathered into an array", () => {
  const stream = planFile("drift", "plan.jsonl");
  expect(actionsOf(read(`[${stream.trim().replaceAll("\n", ",")}]`))).toEqual(actionsOf(read(stream)));
});

test("progress rises to 1", () => {
  const shares = [];
  const content = planFile("moved", "plan.txt").repeat(1000);
  readInputs([{ name: "plan", content }], { onProgress: (share) => shares.push(share) });
  expect(shares.length).toBeGreaterThan(2);
  expect([shares, shares.at(-1)]).toEqual([shares.toSorted(), 1]);
});

test("a binary plan gets the command that turns it into JSON", () => {
  const bytes = readFileSync(join(FIXTURES, "plans/apply-then-artifacts/tfplan"));
  expect(() => read(bytes)).toThrow(refusal("binary-plan"));
  expect(() => read(bytes)).toThrow("terraform show -json");
});

test.each([
  ["empty", " \n\t"],
  ["not-terraform", "hello world"],
  ["not-terraform", "Take two cups of flour.\n- salt = 2 pinches\n- eggs\n+ butter"],
  ["not-terraform", '{"name":"left-pad","version":"1.0.0"}'],
  ["not-terraform", Buffer.from("No changes. Your infrastructure matches", "utf16le")],
  ["too-large", new Uint8Array(LOCAL_PASTE_LIMIT + 1)],
])("refuses as %s: %#", (code, content) => {
  expect(() => read(content)).toThrow(refusal(code));
});

test.each([
  ["JSON", (depth) => `{"resource_changes":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`],
  ["cut JSON", (depth) => `"a_b": ${"[".repeat(depth)}`],
  ["plan text", (depth) => "+ a {\n".repeat(depth)],
  ["a plan of 0.11", (depth) => `a${".0".repeat(depth - 1)}: "" => "b"`],
  ["configuration", (depth) => `resource "a_b" "c" {\n${"  a {\n".repeat(depth - 1)}`],
])("%s may be nested to the limit and no deeper", (_, nested) => {
  expect(JSON.stringify(read(nested(MAX_DEPTH)))).toContain("kinds");
  expect(() => read(nested(MAX_DEPTH + 1))).toThrow(refusal("too-deep"));
});

test("pastes as large as the API takes are read or refused in a heap of 384 MiB", () => {
  const script = `
    import { API_PASTE_LIMIT } from "./core/read/limits.ts";
    import { readInputs } from "./core/read/read.ts";
    const shapes = [["", "["], ["[  ", "[],"], ["", "a\\n"], ["", "\\n"], ["Error: ", "x"], ['+ a = "', "x"]];
    for (const [start, unit] of shapes) {
      const content = Buffer.alloc(API_PASTE_LIMIT, unit);
      content.write(start + unit);
      try {
        console.log(readInputs([{ name: "paste", content }]).inputs[0].kinds[0]);
      } catch (error) {
        console.log(error.code);
      }
    }`;
  const args = ["--max-old-space-size=384", "--import=tsx", "--input-type=module", "--eval", script];
  const answers = execFileSync(process.execPath, args, { cwd: join(FIXTURES, "../.."), encoding: "utf8" });
  expect(answers.trim().split("\n")).toEqual([
    "too-deep",
    "too-large",
    "too-large",
    "empty",
    "diagnostics",
    "plan-text",
  ]);
}, 180_000);
