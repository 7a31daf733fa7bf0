import { beforeEach, expect, it } from "vitest";
import { fact } from "@/core/catalog/testdata/fact";
import { acme, widget } from "@/core/catalog/testdata/widget";
import { anyone, person } from "@/test/api";
import { describeOnBothDatabases } from "@/test/databases";
import { seedCatalog } from "@/test/seed-catalog";
import { globex, threadText } from "@/test/triage";
import { getProvider, getProviders } from "../catalog/get-providers";
import { mergeBundle } from "../content-merge/merge-content";
import { startRecord } from "./start-record";
import { admin } from "./testdata/actors";

const ACME = "/api/v1/providers/acme/acme";
const NEW = { source: acme.source, name: acme.name, typePrefix: acme.typePrefix };

function bundle(edition, providers) {
  const content = { providers, patterns: [], guides: [], facts: [], records: [] };
  return mergeBundle({ content, hash: String(edition), edition: new Date(edition * 1000) });
}

describeOnBothDatabases("administering providers", () => {
  let api;
  beforeEach(async () => {
    api = await person("admin");
  });

  it("corrects what was mistyped, and removes it while it is unused", async () => {
    await api("POST /api/v1/providers", { ...NEW, typePrefix: "amce", repository: "https://example.test/a" });
    await api(`POST ${ACME}/releases`, {
      releases: ["1.0.0", "1.1.0", "12.0.0"].map((version) => ({ version })),
    });
    await api(`PUT ${ACME}`, { typePrefix: "acme_" });
    await api(`POST ${ACME}/releases`, { releases: [{ version: "1.0.0", date: "2025-01-01" }] });
    await api(`PUT ${ACME}/releases/12.0.0`, { date: "2025-03-01" });
    await api(`PUT ${ACME}/releases/12.0.0`, { version: "v1.2.0" });
    expect((await api(`PUT ${ACME}/releases/1.1.0`, { version: "1.2.0" })).status).toBe(409);
    expect((await api(`DELETE ${ACME}/releases/1.1.0`)).status).toBe(204);
    expect(await getProvider(acme.source)).toEqual({
      ...NEW,
      repository: "https://example.test/a",
      releases: [
        { version: "1.0.0", date: "2025-01-01" },
        { version: "1.2.0", date: "2025-03-01" },
      ],
    });
    expect((await api(`DELETE ${ACME}`)).status).toBe(204);
    expect(await getProviders()).toEqual([]);
  });

  it("keeps what is in use, and says by what", async () => {
    await seedCatalog({ providers: [acme], records: [widget()], facts: [fact({ release: "1.3.0" })] });
    await person("maintainer", [acme.source]);
    for (const [line, body, why] of [
      [`DELETE ${ACME}`, undefined, "1 record, 1 maintainer"],
      [`PUT ${ACME}`, { typePrefix: "other" }, widget().id],
      [`DELETE ${ACME}/releases/1.1.0`, undefined, widget().id],
      [`PUT ${ACME}/releases/1.1.0`, { version: "1.1.1" }, widget().id],
      [`DELETE ${ACME}/releases/1.3.0`, undefined, "what that release changed"],
    ])
      expect((await api(line, body)).body).toMatchObject({
        status: 409,
        detail: expect.stringContaining(why),
      });
    expect(await getProvider(acme.source)).toEqual(acme);
  });

  it("keeps corrections of a bundled provider through later packages", async () => {
    const dated = {
      ...acme,
      releases: acme.releases.map(({ version }) => ({ version, date: "2025-01-01" })),
    };
    await bundle(1, [dated]);
    await api(`PUT ${ACME}`, { name: "Ours" });
    await api(`PUT ${ACME}/releases/1.0.0`, { date: null });
    await api(`DELETE ${ACME}/releases/1.3.0`);
    expect((await api(`DELETE ${ACME}`)).body.detail).toContain("comes with the portal");
    const corrected = await getProvider(acme.source);
    expect(corrected.releases).toHaveLength(acme.releases.length - 1);
    for (const edition of [2, 3]) await bundle(edition, [dated]);
    expect(await getProvider(acme.source)).toEqual(corrected);
  });

  const report = async (fields) =>
    (await anyone("POST /api/v1/reports", { kind: "report", ...fields })).body.id;
  const opened = async (item) =>
    (await startRecord(admin, await getProviders(), new URLSearchParams({ item }))).record;

  it.each([
    ["shows its types", { text: threadText() }],
    ["names it", { text: "It broke, and globex_thing did not.", provider: acme.source }],
    ["shows another's types too", { text: `${threadText()}\nAlso globex_thing.` }],
  ])("gives a new provider the waiting report that %s", async (_, fields) => {
    await seedCatalog({ providers: [globex] });
    const [item, other] = [await report(fields), await report({ text: "globex_thing, not acme_widget" })];
    await api("POST /api/v1/providers", NEW);
    const maintainer = await person("maintainer", [acme.source]);
    expect((await maintainer("GET /api/v1/inbox")).body.items).toMatchObject([{ id: item }]);
    expect([(await opened(item)).provider, (await opened(other)).provider]).toEqual([
      acme.source,
      globex.source,
    ]);
  });

  it("opens a report under no provider until a package brings its own", async () => {
    await bundle(1, [globex]);
    const item = await report({ text: threadText() });
    expect((await opened(item)).provider).toBe("");
    await bundle(2, [globex, acme]);
    expect(await opened(item)).toMatchObject({
      provider: acme.source,
      resourceTypes: ["acme_widget"],
      versions: [{ version: "1.1.0" }],
    });
  });
});
