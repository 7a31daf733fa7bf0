import { beforeEach, expect, it } from "vitest";
import { anyone } from "@/test/api";
import { describeOnBothDatabases } from "@/test/databases";
import { seedCatalog } from "@/test/seed-catalog";
import { colour, recordOf, startTriage, zone } from "@/test/triage";

describeOnBothDatabases("merging records", () => {
  let t;
  const merge = (id, into) => t.api(`POST /api/v1/issues/${id}/merge`, { into });
  const unmerge = (id) => t.api(`DELETE /api/v1/issues/${id}/merge`);
  beforeEach(async () => {
    t = await startTriage();
  });

  it("redirects the old address, goes on matching its pastes, and can be undone", async () => {
    expect((await merge(zone.id, colour.id)).body).toEqual({ id: zone.id, duplicateOf: colour.id });
    const old = await anyone(`GET /api/v1/issues/${zone.id}`);
    expect([old.status, old.headers.get("location")]).toEqual([307, `/api/v1/issues/${colour.id}`]);
    expect((await recordOf(colour.id)).upstream.duplicates).toEqual([zone.upstream.issue]);
    expect((await t.item(await t.paste())).candidates).toMatchObject([{ id: colour.id, by: "signature" }]);

    await unmerge(zone.id);
    expect([await recordOf(zone.id), await recordOf(colour.id)]).toEqual([zone, colour]);
    expect((await unmerge(zone.id)).status).toBe(409);
  });

  it("keeps what another merge brought too, until the last of them is undone", async () => {
    const url = "https://example.test/acme/issues/30";
    const twin = (id) => ({
      ...colour,
      id,
      resourceTypes: ["acme_gadget"],
      upstream: { ...colour.upstream, issue: url },
    });
    await seedCatalog({ records: [twin("one"), twin("two")] });
    const item = await t.paste({ url });
    await t.decide("merge", [item], { into: colour.id });
    await merge("one", colour.id);
    await merge("two", colour.id);

    await t.decide("reopen", [item]);
    await unmerge("one");
    expect(await recordOf(colour.id)).toMatchObject({
      resourceTypes: ["acme_widget", "acme_gadget"],
      upstream: { duplicates: [url] },
    });
    await unmerge("two");
    expect(await recordOf(colour.id)).toEqual(colour);
  });

  it("sends a waiting report on to the surviving record", async () => {
    const id = await t.report({ kind: "still-happens", record: zone.id, version: "1.3.0" });
    await merge(zone.id, colour.id);
    await t.decide("accept", [id]);
    expect((await recordOf(colour.id)).versions.at(-1)).toMatchObject({ event: "seen", version: "1.3.0" });
  });

  it("refuses a circle and another provider's record, and undoes a chain from its end", async () => {
    await seedCatalog({
      records: [
        { ...colour, id: "third" },
        { ...colour, id: "foreign", provider: "globex/globex" },
      ],
    });
    expect((await merge(zone.id, zone.id)).status).toBe(422);
    expect((await merge(zone.id, "foreign")).status).toBe(422);
    await merge(zone.id, colour.id);
    expect((await merge(colour.id, zone.id)).status).toBe(422);
    await merge(colour.id, "third");
    expect((await unmerge(zone.id)).status).toBe(409);
    await unmerge(colour.id);
    await unmerge(zone.id);
    expect(await recordOf("third")).toEqual({ ...colour, id: "third" });
    expect(await recordOf(colour.id)).toEqual(colour);
  });
});
