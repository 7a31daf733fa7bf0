import { zipSync } from "fflate";
import { beforeEach, describe, expect, it } from "vitest";
import { recordFromFiles } from "@/core/catalog/record-files";
import { acme, widget, widgetFiles } from "@/core/catalog/testdata/widget";
import { describeOnBothDatabases, emptyDatabase } from "@/test/databases";
import { seedCatalog, seedRevision } from "@/test/seed-catalog";
import { getProvider, getProviders } from "../catalog/get-providers";
import { getRecords } from "../catalog/get-record";
import { mergeBundle } from "../content-merge/merge-content";
import { loadProviders } from "../content/load-providers";
import { loadRecords } from "../content/load-records";
import { db } from "../database/client";
import { addProvider } from "./add-provider";
import { addReleases } from "./add-releases";
import { recordFoldersIn, unpack } from "../content/read-archive";
import { pack } from "./archive";
import { exportRecords } from "./export-records";
import { importRecords } from "./import-records";
import { providerRequest, releasesRequest } from "./requests";
import { admin, maintainer, outsider, refusalOf } from "./testdata/actors";
import { updateProvider } from "./update-provider";

const base = widget();
const copy = widget({ id: "local-copy", resolution: "duplicate", duplicateOf: base.id });
const ALL = { changed: false };
const PLAIN = { replace: false, dryRun: false };
const stored = async () => (await getRecords()).map(({ record }) => record);

function folder(name: string, from = "", to = "") {
  const files = {
    ...widgetFiles,
    "record.yaml": widgetFiles["record.yaml"]!.replace(base.id, name).replace(from, to),
  };
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]));
}

describe("an archive", () => {
  it("is read as Windows and macOS make it", () => {
    const entries = Object.entries(widgetFiles).flatMap(([path, text]) => [
      [
        `a\\${path.replace("/", "\\")}`,
        path === "record.yaml" ? Buffer.from(`\uFEFF${text}`, "utf16le") : Buffer.from(text),
      ],
      [`__MACOSX/a/${path.replace(/[^/]+$/, "._$&")}`, Buffer.of(0)],
    ]);
    const folders = recordFoldersIn(unpack(zipSync(Object.fromEntries(entries))));
    expect([...folders.values()].map(recordFromFiles)).toEqual([{ record: base }]);
  });

  it("gives a record every YAML file beside it", () => {
    const files = { ...widgetFiles, "repro.yaml": "steps: []\n" };
    expect(recordFoldersIn(unpack(pack(files))).get("")).toEqual(files);
  });

  it("is refused if it is no zip, or unpacks past the limit", () => {
    expect(() => unpack(Buffer.from("format: 1\n".repeat(9)))).toThrow("not a zip archive");
    const archive = zipSync({ "a/main.tf": new Uint8Array(129 * 2 ** 20) }, { level: 0 });
    expect(() => unpack(archive)).toThrow("more than 128 MiB");
  });
});

describeOnBothDatabases("export and import", () => {
  beforeEach(() => seedCatalog({ providers: [acme], records: [base, copy] }));

  it("carries records to another portal unchanged, and exports the same files from there", async () => {
    const files = unpack(pack(await exportRecords(maintainer, ALL)));
    expect(files["content/providers/acme/releases.tsv"]).toContain("version\tdate\n1.0.0\t\n");
    await emptyDatabase();
    await seedCatalog({ providers: [acme] });
    expect(await importRecords(maintainer, files, PLAIN)).toMatchObject({ created: [base.id, copy.id] });
    expect(await stored()).toEqual([base, copy]);
    expect(await exportRecords(maintainer, ALL)).toEqual(files);
  });

  it("holds all that an admin needs to import it into an empty portal, in one step", async () => {
    const twin = { ...acme, source: "fork/acme", releases: [{ version: "2.0.0", date: "2025-01-02" }] };
    await seedCatalog({ providers: [twin] });
    const archive = pack(await exportRecords(admin, ALL));
    const ofDuplicate = pack(await exportRecords(admin, { ...ALL, id: [copy.id] }));
    await emptyDatabase();
    expect((await refusalOf(importRecords(maintainer, archive, PLAIN))).message).toContain("only an admin's");
    await importRecords(admin, archive, { ...PLAIN, dryRun: true });
    expect(await getProviders()).toEqual([]);
    await importRecords(admin, archive, PLAIN);
    expect([await getProviders(), await stored()]).toEqual([
      [acme, twin],
      [base, copy],
    ]);
    await emptyDatabase();
    await importRecords(admin, ofDuplicate, PLAIN);
    expect(await stored()).toEqual([base, copy]);
  });

  it("carries what was added to a bundled provider, and nothing of an untouched one", async () => {
    const [first, second] = loadProviders();
    const content = { providers: [first, second], patterns: [], guides: [], facts: [], records: [] };
    const start = () => mergeBundle({ content, hash: "first", edition: new Date() });
    await start();
    await addReleases(admin, first.source, [{ version: "99.0.0", date: null }]);
    await updateProvider(admin, first.source, { name: "Renamed" });
    const [files, providers] = [await exportRecords(admin, ALL), await getProviders()];
    expect(Object.keys(files).filter((path) => path.endsWith("provider.yaml"))).toHaveLength(2);
    await emptyDatabase();
    await start();
    await importRecords(admin, files, PLAIN);
    expect(await getProviders()).toEqual(providers);
    await updateProvider(admin, acme.source, { name: "Corrected" });
    expect(await importRecords(admin, files, PLAIN)).not.toHaveProperty("providers");
  });

  describe("with a stored duplicate of another provider's record", () => {
    const globex = { ...acme, source: "globex/globex" };
    const foreign = widget({ id: "foreign", provider: globex.source, signatures: [], examples: {} });
    const linked = { ...copy, duplicateOf: foreign.id };
    const content = { providers: [globex], patterns: [], guides: [], facts: [], records: [foreign] };
    const bundle = () => mergeBundle({ content, hash: "first", edition: new Date() });

    it.each([
      ["all of it", ALL],
      ["what was changed", { changed: true }],
    ])("carries it as it is, in an export of %s", async (_, selection) => {
      await bundle();
      await seedRevision(linked, 2);
      const [files, records] = [await exportRecords(admin, selection), await stored()];
      await emptyDatabase();
      await bundle();
      await importRecords(admin, files, PLAIN);
      expect(await stored()).toEqual(records);
    });

    it("exports it for a maintainer, without the other provider's record", async () => {
      await seedCatalog({ providers: [globex], records: [foreign] });
      await seedRevision(linked, 2);
      const paths = Object.keys(await exportRecords(maintainer, ALL)).join();
      expect([paths.includes(copy.id), paths.includes("globex")]).toEqual([true, false]);
    });
  });

  it("adds no provider where a record or a provider's file is refused", async () => {
    const files = await exportRecords(admin, ALL);
    await emptyDatabase();
    for (const [file, text, why] of [
      ["releases.tsv", "version\tdate\n1.0.0\t\n", "1.1.0 is not a release"],
      ["releases.tsv", "version\tdate\n1.1\t\n", "acme/releases.tsv: Line 2"],
      ["provider.yaml", "source: acme/acme\nname: A\ntypePrefix: A B\n", "provider.yaml:3: typePrefix"],
    ]) {
      const spoilt = { ...files, [`content/providers/acme/${file}`]: text };
      expect((await refusalOf(importRecords(admin, spoilt, PLAIN))).message).toContain(why);
    }
    expect(await getProviders()).toEqual([]);
  });

  it.each([base, copy])(
    "replaces only what the preview showed, where $id is edited after it",
    async (edited) => {
      const files = await exportRecords(maintainer, ALL);
      await seedRevision({ ...base, title: "Seen in the preview" }, 2);
      const { preview } = await importRecords(maintainer, files, { ...PLAIN, dryRun: true });
      await seedRevision({ ...edited, title: "A colleague's" }, 3);
      const agreed = { replace: true, dryRun: false, preview };
      const { status, now } = await refusalOf(importRecords(maintainer, files, agreed));
      expect([status, now.replaced]).toEqual([409, expect.arrayContaining([edited.id])]);
      expect(await stored()).toContainEqual({ ...edited, title: "A colleague's" });
      await importRecords(maintainer, files, { ...agreed, preview: now.preview });
      expect(await stored()).toEqual([base, copy]);
    },
  );

  it("leaves a stored optional field alone where an older export lacks it", async () => {
    const files = await exportRecords(maintainer, ALL);
    await seedRevision({ ...base, optional: true }, 2);
    expect(await importRecords(maintainer, files, PLAIN)).toMatchObject({ replaced: [] });
  });

  it("finds every bundled record unchanged in its own export", async () => {
    const providers = loadProviders();
    const records = loadRecords(providers);
    await seedCatalog({ providers, records });
    const { unchanged, ...changed } = await importRecords(
      admin,
      unpack(pack(await exportRecords(admin, ALL))),
      PLAIN,
    );
    expect(changed).toEqual({ created: [], replaced: [] });
    expect(unchanged).toHaveLength(records.length + 2);
  });

  it("exports only what was made or edited here, when asked", async () => {
    await db().bundledIssue.create({ data: { id: base.id, hash: "", data: base as object } });
    expect([...recordFoldersIn(await exportRecords(admin, { changed: true })).keys()]).toEqual([
      `content/issues/acme/${copy.id}`,
    ]);
    expect(await refusalOf(exportRecords(outsider, { ...ALL, id: [base.id] }))).toMatchObject({
      status: 403,
    });
    expect(await refusalOf(exportRecords(outsider, ALL))).toMatchObject({ status: 404 });
  });

  it("imports nothing if one record breaks a rule, and names its file and line", async () => {
    const files = { ...folder("local-sound"), ...folder("local-faulty", "1.1.0", "1.1.1") };
    expect(await refusalOf(importRecords(maintainer, files, PLAIN))).toMatchObject({
      status: 422,
      message: expect.stringContaining(
        "local-faulty/record.yaml:26: versions[0].version: 1.1.1 is not a release",
      ),
    });
    expect(await stored()).toEqual([base, copy]);
  });

  it("overwrites a stored record only when told to", async () => {
    const files = folder(base.id, "severity: destroys-data", "severity: noise");
    expect(await refusalOf(importRecords(maintainer, files, PLAIN))).toMatchObject({
      status: 409,
      differing: [base.id],
    });
    expect(await importRecords(maintainer, files, { replace: true, dryRun: true })).toMatchObject({
      replaced: [base.id],
    });
    expect(await stored()).toEqual([base, copy]);
    await importRecords(maintainer, files, { replace: true, dryRun: false });
    expect(await stored()).toEqual([{ ...base, severity: "noise" }, copy]);
  });

  it("does not let a maintainer take over another provider's record by its id", async () => {
    const files = folder(base.id, "provider: acme/acme", "provider: other/other");
    expect(await refusalOf(importRecords(outsider, files, { replace: true, dryRun: false }))).toMatchObject({
      status: 403,
    });
  });

  it("lets an admin add a provider and its releases, as people type them", async () => {
    const provider = providerRequest.parse({
      source: " registry.terraform.io/Okta/okta",
      name: "Okta",
      typePrefix: "okta_",
    });
    const { releases } = releasesRequest.parse({
      releases: [{ version: "v1.10.0" }, { version: "1.9.0", date: "2025-01-02" }],
    });
    expect(await refusalOf(addProvider(maintainer, provider))).toMatchObject({ status: 403 });
    await addProvider(admin, provider);
    expect(await refusalOf(addProvider(admin, provider))).toMatchObject({ status: 409 });
    await addReleases(admin, "okta/okta", releases.slice(1));
    expect(await addReleases(admin, "okta/okta", releases)).toEqual({ added: ["1.10.0"], known: ["1.9.0"] });
    expect(await getProvider("okta/okta")).toMatchObject({
      typePrefix: "okta",
      releases: releases.toReversed(),
    });
    expect(await db().auditEntry.count({ where: { subjectId: "okta/okta" } })).toBe(3);
  });
});
