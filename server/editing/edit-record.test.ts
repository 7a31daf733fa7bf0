import { beforeEach, expect, it } from "vitest";
import type { IssueRecord } from "@/core/catalog/record";
import { recordToFiles } from "@/core/catalog/record-files";
import { acme, widget } from "@/core/catalog/testdata/widget";
import { describeOnBothDatabases } from "@/test/databases";
import { seedCatalog } from "@/test/seed-catalog";
import { ANONYMOUS } from "../accounts/actor";
import { catalogRevision } from "../catalog/catalog-revision";
import { getRecord, requireRecord } from "../catalog/get-record";
import { db, transaction } from "../database/client";
import { mergeRecords, unmergeRecord } from "../inbox/merge-records";
import { createRecord } from "./create-record";
import { importRecords } from "./import-records";
import { listMaintained } from "./list-maintained";
import { recordHistory } from "./record-history";
import { relatedRecords } from "../records/related-records";
import { statusRequest } from "./requests";
import { revertRecord } from "./revert-record";
import { startRecord } from "./start-record";
import { providerRuns } from "../releases/provider-runs";
import { admin, maintainer, outsider, refusalOf } from "./testdata/actors";
import { trySignatures } from "./try-signatures";
import { updateRecord } from "./update-record";
import { updateStatus } from "./update-status";
import { withdrawRecord } from "./withdraw-record";

const base = widget();
const { id } = base;
const signature = base.signatures[0]!;
const other = { ...acme, source: "other/other", typePrefix: "other" };

const edit = (changes: Partial<IssueRecord>, revision = 1, actor = maintainer) =>
  updateRecord(actor, id, { record: widget(changes), revision });
const status = (body: object) => updateStatus(maintainer, id, statusRequest.parse({ revision: 1, ...body }));
const fixedIn = (version: string) => ({
  resolution: "fixed",
  events: [{ event: "fixed", version, evidence: "changelog" }],
});
const audited = async () =>
  (await db().auditEntry.findMany({ where: { actorId: "m" } })).map(({ action }) => action).sort();

/** About `size`, but it fires on any change of `zone` too, as in the stored record's look-alike. */
const tooWide = widget({
  id: "local-too-wide",
  signatures: [{ ...signature, when: { change: { has: { path: ["size", "zone"] } } } }],
  examples: { ...base.examples, "moved.txt": base.examples["moved.txt"]!.replace("zone", "colour") },
});

describeOnBothDatabases("editing a record", () => {
  beforeEach(() => seedCatalog({ providers: [acme, other], records: [base] }));

  it("publishes a new record under a local id, once, with its audit row", async () => {
    const record = widget({ id: "local-widget" });
    expect(await createRecord(maintainer, { record })).toEqual({ record, revision: 1 });
    expect(await refusalOf(createRecord(maintainer, { record }))).toMatchObject({ status: 409 });
    expect(await refusalOf(createRecord(maintainer, { record: widget({ id: "plain" }) }))).toMatchObject({
      status: 422,
      problems: [{ place: "id" }],
    });
    expect(await audited()).toEqual(["record.create"]);
  });

  it("saves neither record nor audit row when the inbox item cannot be closed", async () => {
    const record = widget({ id: "local-widget" });
    expect(await refusalOf(createRecord(maintainer, { record, item: "no-such-item" }))).toMatchObject({
      status: 404,
    });
    expect(await getRecord(record.id)).toBeNull();
    expect(await audited()).toEqual([]);
  });

  it.each(["1.0.0-a..b", "99999999999999999999.0.0"])(
    "refuses a status on %s, which has no order",
    (version) => {
      expect(statusRequest.safeParse({ revision: 1, ...fixedIn(version) }).error?.issues).toMatchObject([
        { path: ["events", 0, "version"] },
      ]);
    },
  );

  it("opens no editor on an item id that is not text", async () => {
    const start = (query) => startRecord(maintainer, [acme], new URLSearchParams(query));
    await expect(start({ item: "a\0" })).rejects.toMatchObject({ status: 400 });
  });

  it("brings a merged record back only by undoing the merge, which returns its signatures", async () => {
    await seedCatalog({ records: [widget({ id: "survivor", signatures: [], examples: {} })] });
    await mergeRecords(maintainer, id, "survivor");
    const files = recordToFiles(base);
    for (const attempt of [
      () => revertRecord(maintainer, id, { revision: 2, to: 1 }),
      () => edit({}, 2),
      () => withdrawRecord(maintainer, id, { revision: 2, reason: "Wrong." }),
      () => importRecords(maintainer, files, { replace: true, dryRun: false }),
    ]) {
      await expect(attempt()).rejects.toThrow("Undo the merge first");
    }
    await unmergeRecord(maintainer, id);
    expect((await requireRecord("survivor")).record.signatures).toEqual([]);
    expect(await edit({ title: "Reworded" }, 3)).toMatchObject({ revision: 4 });
  });

  it("refuses a signature that is too wide, and the playground shows where it fires", async () => {
    expect(await refusalOf(createRecord(maintainer, { record: tooWide }))).toMatchObject({
      status: 422,
      problems: [{ place: "signatures[0].when", message: expect.stringContaining(`moved.txt of ${id}`) }],
    });
    const { trials, tried } = await trySignatures(maintainer, tooWide);
    expect(tried.healthy).toBeGreaterThan(10);
    expect(trials).toMatchObject([
      {
        examples: [{ name: "replaced.txt", confidence: "high" }],
        alarms: [{ record: id, name: "moved.txt", excerpt: expect.stringContaining("zone") }],
      },
    ]);
  });

  it("reads other providers' records only where a signature names their types", async () => {
    await seedCatalog({
      records: ["a", "b"].map((name) =>
        widget({ id: name, provider: other.source, resourceTypes: [`other_${name}`] }),
      ),
    });
    const related = async (type: string) =>
      (await relatedRecords([{ ...base, signatures: [{ when: { none: [{ change: { type } }] } }] }])).map(
        (record) => record.id,
      );
    expect(await related("acme_gadget")).toEqual([id]);
    expect((await related("other_b")).sort()).toEqual([id, "b"]);
    expect((await related("other_*")).sort()).toEqual(["a", id, "b"]);
  });

  it("lets one of two concurrent edits through, and hands the other the current record", async () => {
    const outcomes = await Promise.allSettled([edit({ title: "First" }), edit({ title: "Second" })]);
    const { record, revision } = await requireRecord(id);
    expect(revision).toBe(2);
    expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([
      { reason: { status: 409, members: { current: record, revision: 2 } } },
    ]);
    expect(await refusalOf(edit({ title: "" }))).toMatchObject({
      status: 409,
      message: expect.stringContaining("Acme maintainer saved revision 2"),
    });
  });

  it("takes back what reading gave, and writes no revision for an edit that changes nothing", async () => {
    const record = { ...base, url: "https://example.test/", fixedIn: null, revision: 1 };
    expect(await updateRecord(maintainer, id, { record, revision: 1 })).toEqual({
      record: base,
      revision: 1,
    });
    expect(await audited()).toEqual([]);
  });

  it("keeps a repro that runs through an edit by a client that does not know of it", async () => {
    const run = { version: "1.1.0", outcome: "reproduced", tool: "Terraform 1.15.5", date: "2026-01-02" };
    const runnable = { standIn: "none", example: "replaced.txt", steps: [{ run: "plan" }], runs: [run] };
    await edit({ runnable });
    expect((await edit({ title: "Another title" }, 2)).record).toMatchObject({
      title: "Another title",
      runnable,
    });
    expect(await providerRuns(acme.source)).toEqual({ [id]: [run] });
  });

  it("keeps a record from moving to another id, or to a provider that is not the maintainer's", async () => {
    expect(await refusalOf(edit({ id: "local-renamed" }))).toMatchObject({ status: 422 });
    expect(await refusalOf(edit({ provider: other.source }))).toMatchObject({ status: 403 });
    expect(await refusalOf(edit({ provider: other.source }, 1, outsider))).toMatchObject({ status: 403 });
    expect(await refusalOf(edit({}, 7, ANONYMOUS))).toEqual({ status: 401, message: expect.any(String) });
  });

  it("marks a fix in a real release only, and can correct it", async () => {
    expect(await refusalOf(status(fixedIn("1.4.0")))).toMatchObject({
      status: 422,
      message: expect.stringContaining("1.4.0 is not a release"),
    });
    const before = await catalogRevision();
    await status({ ...fixedIn("1.10.0"), pullRequest: 9 });
    expect(await catalogRevision()).not.toEqual(before);
    const { record } = await status({
      ...fixedIn("1.2.0"),
      revision: 2,
      remove: [{ event: "fixed", version: "1.10.0" }],
    });
    expect(record.versions.map(({ event, version }) => `${event} ${version}`)).toEqual([
      "introduced 1.1.0",
      "fixed 1.2.0",
    ]);
    expect(record.upstream.pullRequest).toBe(9);
  });

  it("shows who changed what, and reverts as a new revision", async () => {
    await edit({ title: "Renamed" });
    await withdrawRecord(admin, id, { revision: 2, reason: "It was wrong." });
    expect(await revertRecord(maintainer, id, { revision: 3, to: 1 })).toEqual({ record: base, revision: 4 });
    expect((await recordHistory(maintainer, id)).items).toMatchObject([
      { revision: 4, action: "record.revert", note: "Back to revision 1." },
      {
        actor: "Admin",
        note: "It was wrong.",
        changes: [{ place: "resolution", before: "open", after: "withdrawn" }],
      },
      { actor: "Acme maintainer", changes: [{ place: "title", before: base.title, after: "Renamed" }] },
      { revision: 1, changes: [] },
    ]);
    expect(await refusalOf(revertRecord(maintainer, id, { revision: 4, to: 9 }))).toMatchObject({
      status: 404,
    });
    expect(await refusalOf(recordHistory(outsider, id))).toMatchObject({ status: 403 });
  });

  it("pages a long history without losing the change at a page's edge", async () => {
    await transaction(async () => {
      for (let revision = 1; revision < 28; revision += 1)
        await edit({ title: `Title ${revision + 1}` }, revision);
    });
    const first = await recordHistory(maintainer, id);
    const second = await recordHistory(maintainer, id, first.next!);
    expect(first.items.at(-1)).toMatchObject({
      revision: 4,
      changes: [{ before: "Title 3", after: "Title 4" }],
    });
    expect(second).toMatchObject({ items: [{ revision: 3 }, { revision: 2 }, { revision: 1 }], next: null });
  });

  it("withdraws a record that breaks the rules, and holds it to them when it comes back", async () => {
    await seedCatalog({ records: [tooWide] });
    await withdrawRecord(maintainer, tooWide.id, { revision: 1, reason: "Too wide." });
    const reopening = updateStatus(
      maintainer,
      tooWide.id,
      statusRequest.parse({ revision: 2, resolution: "open" }),
    );
    expect(await refusalOf(reopening)).toMatchObject({
      status: 422,
      problems: [{ place: "signatures[0].when" }],
    });
    expect((await listMaintained(maintainer, { page: 1, resolution: "withdrawn" })).items).toMatchObject([
      { id: tooWide.id, updatedBy: "Acme maintainer" },
    ]);
  });

  it("lists only the maintainer's own records, and takes a search as text", async () => {
    const total = async (q: string, actor = maintainer, provider?: string) =>
      (await listMaintained(actor, { q, provider, page: 1 })).total;
    expect([await total("ACME_widget Replaced"), await total("%"), await total("w_dget")]).toEqual([1, 0, 0]);
    expect([await total("widget", outsider, acme.source), await total("widget", admin)]).toEqual([0, 1]);
  });
});
