import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { describeProblem } from "@/core/catalog/problem";
import { widget, widgetFiles } from "@/core/catalog/testdata/widget";
import { lintContent } from "./lint-content";

let root: string;

function write(file: string, text: string) {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), text);
}

function writeRecord(folder: string, id: string) {
  for (const [file, text] of Object.entries(widgetFiles))
    write(`${folder}/${file}`, text.replace(widget().id, id));
}

function lines(content: string, targets: string[] = []) {
  return lintContent(content, targets).flatMap(({ folder, problems }) =>
    problems.map((problem) => describeProblem(problem, path.basename(folder))),
  );
}

beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), "kba-lint-"));
  write("providers/acme/provider.yaml", "source: acme/acme\nname: Acme\ntypePrefix: acme\n");
  write("providers/acme/releases.tsv", "version\tdate\n1.1.0\t\n");
  writeRecord("issues/acme/sound", "sound");
});
afterEach(() => rmSync(root, { recursive: true }));

it("passes every bundled record", () => {
  expect(lines("content")).toEqual([]);
}, 120_000);

it("goes on past a broken record, and reports it only if it was asked for", () => {
  write("issues/acme/broken/record.yaml", "format: 1\nrepro:\n\tsteps: []\n");
  expect(lines(root, [path.join(root, "issues/acme/sound/examples/moved.txt")])).toEqual([]);
  expect(lines(root)).toEqual([expect.stringContaining("broken/record.yaml:3: Tabs")]);
});

it("wants an id to be its folder's name, and no other record's", () => {
  writeRecord("issues/acme/twin", "sound");
  expect(lines(root, [path.join(root, "issues/acme/twin")])).toEqual([
    "twin/record.yaml:2: id: is sound, but the folder is named twin",
    expect.stringMatching(/^twin\/record.yaml:2: id: is also the id of .*sound$/),
  ]);
});

it("checks an export outside the catalog in place of the record that it copies", () => {
  writeRecord("export/issues/acme/sound", "sound");
  expect(lintContent(root, [path.join(root, "export")])).toMatchObject([{ problems: [] }]);
  expect(() => lintContent(root, [path.join(root, "providers")])).toThrow("holds no record.yaml");
});
