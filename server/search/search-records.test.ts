import { beforeAll, expect, it } from "vitest";
import { acme, widget } from "@/core/catalog/testdata/widget";
import { dispatch } from "../api/dispatch";
import { describeOnBothDatabases } from "@/test/databases";
import { seedCatalog, seedRevision } from "@/test/seed-catalog";
import { events } from "@/test/version-events";
import type { SearchResult } from "./search-records";

const plain = { attributes: [], workarounds: [], signatures: [], summary: "See the title." };
const thread = (number: number) => ({
  ...widget().upstream,
  issue: `https://example.test/acme/issues/${number}`,
});

const records = [
  widget({
    ...plain,
    id: "tracker",
    title: "A target is replaced after an upgrade",
    resourceTypes: ["acme_atracker_target"],
    upstream: { ...thread(6191), duplicates: ["https://example.test/acme/issues/5212"] },
    resolution: "fixed",
    versions: events("introduced 1.1.0", "fixed 1.2.0-beta0", "introduced 1.3.0", "fixed 1.10.0"),
  }),
  widget({
    ...plain,
    id: "subnet",
    title: "A subnet keeps its table",
    resourceTypes: ["acme_is_subnet"],
    attributes: ["routing_table"],
    upstream: { ...thread(70), pullRequest: 77 },
    severity: "silently-wrong",
    symptom: "ignored-change",
    versions: events("introduced 1.2.0"),
  }),
  widget({
    ...plain,
    id: "address",
    title: "A reserved address of a subnet cannot be made",
    resourceTypes: ["acme_is_subnet_address"],
    severity: "blocks-apply",
    symptom: "apply-error",
    versions: [],
    signatures: [
      { ...widget().signatures[0], when: { any: [{ error: { says: "quota exhausted for * in region" } }] } },
    ],
  }),
  widget({
    ...plain,
    id: "tags",
    title: "Tags flap",
    resourceTypes: ["acme_is_*"],
    severity: "noise",
    resolution: "not-a-bug",
  }),
  widget({ id: "merged", resolution: "duplicate", duplicateOf: "tracker" }),
  widget({ id: "retracted", resolution: "withdrawn" }),
];

const getIssues = (rest) => dispatch(new Request(`http://127.0.0.1/api/v1/issues${rest}`));
const search = async (query: Record<string, string>): Promise<SearchResult> =>
  (await getIssues(`?${new URLSearchParams(query)}`)).json();
const ids = async (query: Record<string, string>) => (await search(query)).items.map(({ id }) => id);

describeOnBothDatabases(
  "searching",
  () => {
    beforeAll(() =>
      seedCatalog({ providers: [{ ...acme, repository: "https://example.test/acme" }], records }),
    );

    it("lists worst first, without duplicate and withdrawn records", async () => {
      const result = await search({});
      expect(result.items.map(({ id }) => id)).toEqual(["tracker", "address", "subnet", "tags"]);
      expect(result).toMatchObject({ total: 4, next: null, previous: null });
      expect(result.items[0]).toMatchObject({
        url: expect.stringMatching(/^http.*\/issues\/tracker$/),
        upstream: ["https://example.test/acme/issues/6191", "https://example.test/acme/issues/5212"],
        fixedIn: "1.10.0",
      });
    });

    it.each([
      ["atracker", ["tracker"]],
      ["ATRACKER", ["tracker"]],
      ["atrackr", ["tracker"]],
      ["atrakcer", ["tracker"]],
      ["attrackker", ["tracker"]],
      ["atra", ["tracker"]],
      ["upgrading targets", ["tracker"]],
      ["acme_is_subnet", ["subnet", "address", "tags"]],
      ["acme_is_subnt", ["subnet", "address", "tags"]],
      ["acme_is_queue", ["tags"]],
      ["flap acme_is_subnet", ["tags"]],
      ["keeps acme_is_subnet", ["subnet"]],
      ['"acme is queue"', []],
      ["is_subnet_address", ["address"]],
      ["routing_table", ["subnet"]],
      ["ruoting_table", ["subnet"]],
      ["subent keeps", ["subnet"]],
      ['"quota exhausted"', ["address"]],
      ["6191", ["tracker"]],
      ["#5212", ["tracker"]],
      ["https://example.test/acme/issues/6191#issuecomment-1", ["tracker"]],
      ["example.test/Acme/issues/5212", ["tracker"]],
      ["example.test/acme#6191", ["tracker"]],
      ["target http://www.example.test/acme/issues/6191/", ["tracker"]],
      ["example.test/acme/pull/77/files", ["subnet"]],
      ["https://example.test/globex/issues/6191", []],
      ["example.test/globex/pull/77", []],
      ["example.test/acme/issues/6192", []],
      ["example.test/acme/issues/6192 example.test/acme/issues/6193", []],
      ["v1.10.0", ["tracker"]],
      ["6192", []],
      ["xylophone", []],
      ["the", []],
      ["' & | ! :* <-> \\ \0 %", []],
    ])("finds for %j: %j", async (q, expected) => {
      expect(await ids({ q })).toEqual(expected);
    });

    it("says what it corrected, and when it had to leave words out", async () => {
      expect(await search({ q: "atrackr" })).toMatchObject({
        corrections: [{ typed: "atrackr", meant: "atracker" }],
        loose: false,
      });
      expect(await search({ q: "Error: quota exhausted for prod7 in region eu-de" })).toMatchObject({
        items: [{ id: "address" }],
        loose: true,
      });
    });

    it.each([
      [{ resource: "acme_is_subnet" }, ["subnet", "tags"]],
      [{ provider: "registry.terraform.io/ACME/Acme", severity: "noise" }, ["tags"]],
      [{ provider: "acme", resolution: "fixed" }, ["tracker"]],
      [{ provider: "other/other" }, []],
      [{ q: "subnet", symptom: "apply-error" }, ["address"]],
      [{ version: "1.0.0" }, []],
      [{ version: "v1.1.0" }, ["tracker"]],
      [{ version: "1.2.0-beta0" }, []],
      [{ version: "1.9.0" }, ["tracker", "subnet"]],
      [{ version: "1.10.0" }, ["subnet"]],
    ])("filters by %j", async (query, expected) => {
      expect(await ids(query)).toEqual(expected);
    });

    it.each([
      {},
      { severity: "noise" },
      { q: "subnet", symptom: "apply-error" },
      { version: "1.9.0" },
      { resource: "acme_is_subnet" },
      { provider: "acme" },
      { provider: "acme", version: "1.1.0" },
      { provider: "acme", resolution: "fixed" },
      { provider: "acme", q: "subnet", version: "1.3.0" },
    ])("gives counts that are the totals of choosing each value, from %j", async (query) => {
      const choices = Object.entries((await search(query)).counts).flatMap(([name, counts]) =>
        counts.map((count) => ({ name, ...count })),
      );
      expect(choices.length).toBeGreaterThan(3);
      for (const { name, value, count } of choices) {
        expect((await search({ ...query, [name]: value })).total, `${name}=${value}`).toBe(count);
      }
    });

    it("counts the other types alike whichever is chosen", async () => {
      const { resource } = (await search({})).counts;
      expect((await search({ resource: "acme_is_subnet" })).counts.resource).toEqual(resource);
      expect((await search({ resource: "acme_is_queue" })).counts.resource).toEqual([
        { value: "acme_is_queue", count: 1 },
        ...resource,
      ]);
    });

    it("gives the fix of the version that is asked about", async () => {
      const fixOn = async (version) => (await search({ q: "atracker", version })).items[0].fixedIn;
      expect([await fixOn("1.1.0"), await fixOn("1.3.0")]).toEqual(["1.2.0", "1.10.0"]);
    });

    it("counts the newest stable releases that have a bug, once a provider is chosen", async () => {
      expect((await search({})).counts.version).toEqual([]);
      expect((await search({ provider: "acme" })).counts.version).toEqual([
        { value: "1.10.0", count: 1 },
        { value: "1.3.0", count: 2 },
        { value: "1.2.0", count: 1 },
        { value: "1.1.0", count: 1 },
      ]);
      expect((await search({ provider: "acme", q: "atracker" })).counts.version).toEqual([
        { value: "1.3.0", count: 1 },
        { value: "1.1.0", count: 1 },
      ]);
    });

    it.each([
      "limit=101",
      "limit=0",
      "version=1.2",
      "severity=bad",
      "cursor=x",
      "cursor=after.99999999999.0.a",
      "provider=a%00",
    ])("refuses %s and names the parameter", async (query) => {
      const response = await getIssues(`?${query}`);
      expect(response.status).toBe(400);
      expect((await response.json()).detail).toContain(query.split("=")[0]);
    });

    it("serves a whole record, redirects a duplicate and keeps a withdrawn one", async () => {
      const get = (id: string) => getIssues(`/${id}`);
      expect(await (await get("tracker")).json()).toMatchObject({
        ...records[0],
        revision: 1,
        fixedIn: "1.10.0",
      });
      expect((await get("merged")).headers.get("location")).toBe("/api/v1/issues/tracker");
      expect(await (await get("retracted")).json()).toMatchObject({ resolution: "withdrawn" });
      expect((await get("no\0such")).status).toBe(404);
    });

    it("reflects an edit at once, in results and counts", async () => {
      expect(await ids({ q: "labels" })).toEqual([]);
      const edited = { ...records[3], title: "Labels flap", resolution: "fixed" as const };
      await seedRevision(edited, 2);
      expect(await ids({ q: "labels" })).toEqual(["tags"]);
      expect((await search({ resolution: "fixed" })).total).toBe(2);
    });
  },
  { keepRows: true },
);

describeOnBothDatabases(
  "paging",
  () => {
    const base = widget();
    const many = Array.from({ length: 1020 }, (_, index) => ({
      ...base,
      id: `w-${index}`,
      severity: index < 1010 ? base.severity : ("noise" as const),
      title: `Widget in ${index < 130 ? "north" : "south"}`,
    }));
    beforeAll(() => seedCatalog({ providers: [acme], records: many }));

    it.each([
      ["", 1020],
      ["north", 130],
    ])("visits every result for %j once, forwards and back", async (q, total) => {
      const pages = [await search({ q, limit: "60" })];
      for (let next = pages[0].next; next; next = pages.at(-1)!.next)
        pages.push(await search({ q, limit: "60", cursor: next }));
      const seen = pages.flatMap(({ items }) => items.map(({ id }) => id));
      expect([seen.length, new Set(seen).size, pages[1].total, pages[2].offset]).toEqual([
        total,
        total,
        total,
        120,
      ]);
      expect(await search({ q, limit: "60", cursor: pages[2].previous! })).toEqual(pages[1]);
      expect(await search({ q, limit: "60", cursor: pages[1].previous! })).toEqual(pages[0]);
    });

    it("caps a common word, and still finds by filter what the cap cut off", async () => {
      expect(await search({ q: "widget" })).toMatchObject({ total: 500, capped: true });
      expect(await search({ q: "widget", severity: "noise" })).toMatchObject({ total: 10, capped: false });
    });
  },
  { keepRows: true },
);
