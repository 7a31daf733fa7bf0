import { beforeEach, describe, expect, it } from "vitest";
import { recordToFiles } from "@/core/catalog/record-files";
import { anyone } from "@/test/api";
import { describeOnBothDatabases } from "@/test/databases";
import { seedCatalog } from "@/test/seed-catalog";
import { colour, recordOf, startTriage, zone } from "@/test/triage";
import { requireRecord } from "../catalog/get-record";
import { pack } from "../editing/archive";

describeOnBothDatabases("the rules of merging", () => {
  let t;
  const revisionOf = async (id) => (await requireRecord(id)).revision;
  const put = async (record) =>
    t.api(`PUT /api/v1/issues/${record.id}`, { record, revision: await revisionOf(record.id) });
  const upload = (record) => t.api("POST /api/v1/import?replace=true", pack(recordToFiles(record)));
  const revert = async (id, to) =>
    t.api(`POST /api/v1/issues/${id}/revert`, { to, revision: await revisionOf(id) });
  const merge = (into) => t.api(`POST /api/v1/issues/${zone.id}/merge`, { into });
  const unmerge = () => t.api(`DELETE /api/v1/issues/${zone.id}/merge`);
  const duplicateOf = (id) => ({ ...zone, resolution: "duplicate", duplicateOf: id });

  async function matched() {
    const { body } = await anyone("POST /api/v1/diagnose", Buffer.from(zone.examples["replaced.txt"]));
    return body.findings.flatMap(({ issue }) => issue?.id ?? []);
  }

  beforeEach(async () => {
    t = await startTriage();
  });

  describe.each([
    ["the Merge tab", merge],
    ["an edit", (into) => put(duplicateOf(into))],
    ["an import", (into) => upload(duplicateOf(into))],
  ])("by %s", (_, mergeInto) => {
    it("hands the pastes on, until the merge is undone", async () => {
      expect((await mergeInto(colour.id)).status).toBe(200);
      expect(await matched()).toEqual([colour.id]);
      expect((await put(zone)).body.detail).toContain("Undo the merge first");
      await unmerge();
      expect([await recordOf(zone.id), await recordOf(colour.id)]).toEqual([zone, colour]);
    });

    it("refuses another provider's record, a withdrawn one, and one that cannot take it over", async () => {
      const resourceTypes = Array.from({ length: 60 }, (_, index) => `acme_type_${index}`);
      await seedCatalog({
        records: [
          { ...colour, id: "foreign", provider: "globex/globex" },
          { ...colour, id: "gone", resolution: "withdrawn" },
          { ...colour, id: "full", resourceTypes },
        ],
      });
      const refusals = { foreign: "of globex/globex", gone: "is withdrawn", full: "cannot take this record" };
      for (const [id, why] of Object.entries(refusals))
        expect((await mergeInto(id)).body).toMatchObject({
          status: 422,
          detail: expect.stringContaining(why),
        });
      expect(await matched()).toEqual([zone.id]);
    });

    it("leads past a record that is merged itself", async () => {
      await seedCatalog({
        records: [{ ...colour, id: "old", resolution: "duplicate", duplicateOf: colour.id }],
      });
      await mergeInto("old");
      expect([(await recordOf(zone.id)).duplicateOf, await matched()]).toEqual([colour.id, [colour.id]]);
    });
  });

  it.each([
    ["a revert", () => revert(colour.id, 1)],
    ["an import of an older export", () => upload(colour)],
  ])("keeps what a merge brought through %s of the survivor", async (_, goBack) => {
    await merge(colour.id);
    await put({ ...(await recordOf(colour.id)), title: "Renamed" });
    expect((await goBack()).status).toBe(200);
    expect([(await recordOf(colour.id)).title, await matched()]).toEqual([colour.title, [colour.id]]);
    await unmerge();
    expect(await recordOf(colour.id)).toEqual(colour);
  });

  it("merges again on a revert to a merged revision, and for a record that is new", async () => {
    await merge(colour.id);
    await unmerge();
    await revert(zone.id, 2);
    expect(await matched()).toEqual([colour.id]);
    const record = {
      ...duplicateOf(colour.id),
      id: "local-new",
      resourceTypes: ["acme_widget", "acme_more"],
    };
    await t.api("POST /api/v1/issues", { record });
    expect(await recordOf(colour.id)).toMatchObject({
      resourceTypes: record.resourceTypes,
      signatures: [{}],
    });
  });

  it("lets an author refine what a merge brought, but not drop it unawares", async () => {
    await merge(colour.id);
    const survivor = await recordOf(colour.id);
    const expected = [{ place: "signatures" }, { place: "upstream.duplicates" }];
    expect((await put(colour)).body).toMatchObject({ status: 422, problems: expected });
    expect((await t.api("POST /api/v1/lint", { record: colour })).body.problems).toMatchObject(expected);
    const [signature] = survivor.signatures;
    const when = { change: { type: "acme_widget", ...signature.when.change } };
    expect((await put({ ...survivor, signatures: [{ ...signature, when }] })).status).toBe(200);
  });

  it("does not list a record's own thread as its duplicate, whichever comment the address names", async () => {
    const item = await t.paste({ url: `${colour.upstream.issue}/?from=mail#issuecomment-5` });
    expect((await t.item(item)).candidates[0]).toMatchObject({ id: colour.id, by: "thread" });
    await t.decide("merge", [item], { into: colour.id });
    expect(await recordOf(colour.id)).toEqual(colour);
  });
});
