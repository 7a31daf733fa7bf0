import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { widget } from "@/core/catalog/testdata/widget";
import { historyFacts } from "@/core/schema/testdata/history";
import { providerRepository } from "@/server/sync/testdata/provider-repository";
import { events } from "@/test/version-events";
import { catalogOf, installedKba, lockFile, replacement, writeContent } from "../testdata/installed-kba";
import { sarifLines } from "../testdata/report-schemas";

const [introduced, fixed] = events("introduced 1.1.0", "fixed 1.2.0");
const zone = widget({
  id: "zone",
  resolution: "fixed",
  versions: [introduced, { ...fixed, note: "New widgets only." }],
});
const gadget = widget({
  id: "gadget",
  title: "A gadget crashes on update",
  resourceTypes: ["acme_gadget*"],
  attributes: ["boot_image"],
  resolution: "fix-merged",
  versions: events("introduced 1.2.0"),
  upstream: { ...zone.upstream, issue: "https://example.test/acme/issues/71", pullRequest: 7 },
  signatures: [],
});
const { kba, here, write } = installedKba(
  [zone, gadget],
  historyFacts({ "1.1.0": { acme_widget: { size: "optional number" } }, "1.2.0": { acme_widget: {} } }),
);
const ids = (records: { id: string }[]) => records.map(({ id }) => id);

describe("kba search and kba show", () => {
  it.each([
    [["gadget", "crash"], ["gadget"]],
    [["gadegt"], ["gadget"]],
    [["acme_gadget_pool"], ["gadget"]],
    [["boot_image"], ["gadget"]],
    [["#7"], ["zone"]],
    [["https://example.test/acme/issues/71"], ["gadget"]],
    [["--affects", "1.1.0", "--provider", "acme"], ["zone"]],
    [["--resource", "ACME_Widget"], ["zone"]],
    [["nothing", "gadget"], []],
  ])("finds %j", (args, expected) => {
    expect(ids(kba(["search", "--format=json", ...args]).json().items)).toEqual(expected);
  });

  it("finds an argument's history", () => {
    expect(kba(["search", "acme_widget", "size"]).stdout).toContain(
      "`size` of `acme_widget` was removed in 1.2.0",
    );
  });

  it("shows a whole record, and suggests an id for a wrong one", () => {
    const { stdout } = kba(["show", "zone"]);
    for (const part of [zone.summary, "fixed in 1.2.0", 'resource "acme_widget"', "issues/7"])
      expect(stdout).toContain(part);
    expect(kba(["show", "gadgit"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Did you mean gadget?"),
    });
  });
});

it.each(["text", "markdown"])("a diagnosis and an upgrade pass on the note of a fix, as %s", (format) => {
  const words = (...args) => kba([...args, `--format=${format}`]).stdout.replace(/\s+/g, " ");
  write({ "plan.txt": zone.examples["replaced.txt"] });
  expect(words("diagnose", "plan.txt", "--provider=acme/acme@1.1.0")).toContain(
    "About the fix in 1.2.0: New widgets only.",
  );
  expect(words("upgrade", "acme", "--from=1.1.0", "--to=1.3.0")).toContain("1.2.0: New widgets only.");
  expect(words("upgrade", "acme", "--from=1.2.0", "--to=1.3.0")).not.toContain("New widgets only.");
});

describe("kba upgrade", () => {
  it("starts from the locked version, chooses a target that brings nothing, and fails if a given one brings a bug", () => {
    expect(kba(["upgrade", "acme"])).toMatchObject({ status: 1, stderr: expect.stringContaining("--from") });
    write({ ".terraform.lock.hcl": lockFile("1.1.0") });
    expect(kba(["upgrade", "acme"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Stay on acme/acme 1.1.0"),
    });
    const { status, json } = kba(["upgrade", "acme", "--to", "1.10.0", "--format=json"]);
    expect([status, json().to, ids(json().fixed), ids(json().introduced)]).toEqual([
      2,
      "1.10.0",
      ["zone"],
      ["gadget"],
    ]);
  });

  it.each([[["infra"]], [["acme", "infra/main.tf", "-C", "infra"]], [["-C", "infra"]]])(
    "follows the modules of %j, and fails at the line that breaks",
    (args) => {
      write({
        "infra/.terraform.lock.hcl": lockFile("1.1.0"),
        "infra/main.tf":
          'module "a" {\n  source = "../shared"\n}\nmodule "b" {\n  source = "acme/b/acme"\n}\n',
        "shared/main.tf": 'resource "acme_widget" "main" {\n  size = 1\n}\n',
      });
      const run = (format) => kba(["upgrade", ...args, "--to", "acme@1.2.0", "--format", format]);
      expect(run("json").json()).toMatchObject({
        breaking: [
          {
            level: "error",
            file: "../shared/main.tf",
            line: 2,
            path: "size",
            change: "removed",
            version: "1.2.0",
          },
        ],
        unchecked: [{ module: "module.b" }],
      });
      for (const format of ["text", "markdown"])
        expect(run(format)).toMatchObject({
          status: 2,
          stdout: expect.stringMatching(/shared\/main\.tf:2.*Mend the uses.*module\.b/s),
        });
      expect(sarifLines(run("sarif").stdout)).toContain(
        "error schema-change/acme_widget/size shared/main.tf:2",
      );
      const gated = (severity) =>
        kba(["upgrade", ...args, "--to=acme@1.2.0", `--fail-on-severity=${severity}`]).status;
      expect(["blocks-apply", "destroys-data"].map(gated)).toEqual([2, 0]);
    },
  );

  it.each([
    [["acme", "--from", "1.1.0", "--resource", "acme_widgte"], "did you mean"],
    [["."], "holds no .tf"],
    [["missing.tf"], "no such file"],
    [["amce"], "names no provider"],
  ])("does not pass %j for a clean check", (args, cause) => {
    const { status, stdout, stderr } = kba(["upgrade", ...args]);
    expect([status, (stdout + stderr).replace(/\s+/g, " ")]).toEqual([1, expect.stringContaining(cause)]);
  });

  it("counts only the types in the files, and says what the answer rests on", () => {
    const args = ["upgrade", "acme/acme", "-", "--from", "v1.1.0", "--to", "1.2.0"];
    for (const format of ["text", "markdown"]) {
      const { status, stdout } = kba([...args, "--format", format], { input: replacement() });
      expect(status).toBe(0);
      expect(stdout).toMatch(/Recommended: 1\.2\.0.*rests on 1 record/s);
    }
  });
});

it("prints no control character of an error's text", () => {
  const { status, stderr } = kba(["show", "zone\u001b[2J"]);
  expect(status).toBe(1);
  expect(stderr).toContain("zone\uFFFD[2J");
});

describe("kba update", () => {
  const title = () => kba(["diagnose", "--format=json"], { input: replacement() }).json().findings[0].title;
  const catalog = (updated: string) =>
    JSON.stringify(catalogOf([{ ...zone, title: "Newer wording é" }], updated));

  it("takes a newer catalog, keeps it over an older or a broken one, and can go back", () => {
    const newer = catalog("2025-06-01T00:00:00Z");
    write({
      "new.json": `\uFEFF${newer}`,
      "old.json": catalog("2020-01-01T00:00:00Z"),
      "cut.json": newer.slice(0, 500),
    });
    write({ "bad.json": newer.replace('"forces":true', '"forces":"yes"'), "next.json": '{"format":2}' });
    expect(kba(["update", "new.json"]).stdout).toContain("Took 1 record");
    expect(kba(["update", "old.json"]).stdout).toContain("Nothing changed");
    for (const [file, cause] of Object.entries({
      "cut.json": "cut off",
      "bad.json": "records.0",
      "next.json": "newer kba",
    })) {
      expect(kba(["update", file])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    }
    expect(title()).toBe("Newer wording é");
    expect(kba(["show", "zone"]).stdout).toContain("Newer wording é");
    kba(["update", "--reset"]);
    expect(title()).toBe(zone.title);
  });

  it("falls back on the bundled catalog, with a warning, if the stored one is damaged", () => {
    write({ "data/catalog.lines": "{" });
    expect(kba(["diagnose"], { input: replacement() })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("damaged"),
    });
  });
});

describe("kba sync", () => {
  it("adds a provider from its repository, and nothing for one without releases", ({ onTestFinished }) => {
    const repo = providerRepository();
    onTestFinished(repo.remove);
    writeContent(path.join(here.folder, "content"), []);
    const add = (...args: string[]) => kba(["sync", ...args, "--add", repo.folder, "--format=json"]);
    expect(add("globex/globex")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no release tags"),
    });
    repo.release("0.1.0");
    expect(add().stderr).toContain("Say which provider");
    for (const target of [[], ["--content"]])
      expect(add("Globex/globex", ...target).json().items).toMatchObject([
        { provider: "globex/globex", addedReleases: ["0.1.0"] },
      ]);
  }, 120_000);

  it("writes to content/ or, with no portal running, to the embedded database", ({ onTestFinished }) => {
    const repo = providerRepository();
    onTestFinished(repo.remove);
    repo.release("1.2.0");
    repo.commit("Mend the gadget (#7)", {
      "CHANGELOG.md": "## 2.0.0\nBUG FIXES:\n* `acme_gadget` - mend `size`\n",
    });
    repo.release("2.0.0");
    writeContent(path.join(here.folder, "content"), [gadget]);
    const file = (name: string) => readFileSync(path.join(here.folder, "content", name), "utf8");
    const sync = (...args: string[]) => kba(["sync", "acme", "--repository", repo.folder, ...args]);

    expect(sync("--content")).toMatchObject({
      stdout: expect.stringContaining("updated gadget"),
      stderr: expect.stringContaining("locating fixes"),
    });
    expect(file("issues/acme/gadget/record.yaml")).toMatch(
      /resolution: fixed\n.*event: fixed\n {4}version: 2\.0\.0/s,
    );
    expect(file("providers/acme/releases.tsv")).toMatch(/1\.10\.0\t\n2\.0\.0\t2025-01-05\n$/);
    expect(file("providers/acme/facts/changelog-rule.tsv")).toContain("acme_gadget\tsize\tfix\t2.0.0");
    expect(sync("--content").stdout).toContain("1 of 1 record");

    expect(sync("--format=json").json().items).toMatchObject([
      { addedReleases: ["2.0.0"], records: [{ outcome: "updated" }] },
    ]);
    expect(kba(["sync"])).toMatchObject({ status: 1, stderr: expect.stringContaining("Name a provider") });
  });
});
