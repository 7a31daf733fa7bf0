import { beforeEach, expect, it } from "vitest";
import { acme, widget } from "@/core/catalog/testdata/widget";
import { selectCatalog } from "@/core/match/scope";
import { GET } from "@/app/api/v1/catalog/route";
import { describeOnBothDatabases } from "@/test/databases";
import { seedCatalog } from "@/test/seed-catalog";
import { db } from "../database/client";
import { loadCatalog } from "./load-catalog";
import { catalogSchema } from "./openapi";

const other = { ...acme, source: "other/other", typePrefix: "other" };
const get = (query: string, headers = {}) =>
  GET(new Request(`http://portal.test/api/v1/catalog?${query}`, { headers }));

describeOnBothDatabases("the catalog for matching", () => {
  beforeEach(async () => {
    const note = { version: "1.1.0", attributes: [], effect: "fix" };
    await db().releaseNote.createMany({
      data: [
        { ...note, provider: acme.source, type: "acme_widget" },
        { ...note, provider: other.source, type: "other_thing" },
      ],
    });
    await seedCatalog({
      providers: [acme, other],
      records: [
        widget({ id: "a-widget" }),
        widget({ id: "b-gadget", resourceTypes: ["acme_gadget"] }),
        widget({ id: "c-any", resourceTypes: ["acme_*"] }),
        widget({ id: "d-other", provider: other.source, resourceTypes: ["other_thing"] }),
        widget({ id: "e-withdrawn", resolution: "withdrawn" }),
      ],
    });
  });

  it.each([
    [[], ["acme_widget"], ["a-widget", "c-any"]],
    [["other/other"], [], ["d-other"]],
    [["other/other"], ["acme_unheard_of"], ["c-any", "d-other"]],
    [[], [], []],
  ])(
    "gives for providers %j and types %j what the CLI selects from the whole",
    async (providers, types, ids) => {
      const scope = { everything: false, providers, types };
      const selected = selectCatalog(await loadCatalog(), scope);
      const loaded = await loadCatalog(scope);

      expect(loaded.records.map(({ id }) => id)).toEqual(ids);
      expect(loaded).toEqual({
        ...selected,
        records: selected.records.toSorted((a, b) => a.id.localeCompare(b.id)),
      });
    },
  );

  it("is whole with no filter, as documented, and bare as an index", async () => {
    const whole = await (await get("")).json();
    expect(catalogSchema.parse(whole).records).toHaveLength(4);
    expect(await (await get("index=1")).json()).toMatchObject({
      revision: whole.revision,
      providers: [
        { typePrefix: "acme", releases: [] },
        { typePrefix: "other", releases: [] },
      ],
      records: [],
    });
  });

  it("answers 304 until the catalog changes", async () => {
    const cached = { "if-none-match": (await get("resource=acme_widget")).headers.get("etag") };
    expect((await get("resource=acme_widget", cached)).status).toBe(304);
    await seedCatalog({ records: [widget({ id: "f-new" })] });
    expect((await (await get("resource=acme_widget", cached)).json()).records).toHaveLength(3);
  });
});
