import { beforeEach, expect, it } from "vitest";
import { person } from "@/test/api";
import { describeOnBothDatabases } from "@/test/databases";
import { colour, recordOf, startTriage, threadText, zone } from "@/test/triage";

const url = "https://example.test/acme/issues/20";
const DECIDE = "POST /api/v1/inbox/decisions";

describeOnBothDatabases("taking decisions back", () => {
  let t;
  const undo = ({ body }, api = t.api) =>
    api(DECIDE, { decision: "undo", of: body.id, items: body.items.map(({ id }) => id) });
  beforeEach(async () => {
    t = await startTriage();
  });

  it("undoes every kind of decision, last first, to just what was there", async () => {
    const id = await t.paste({ url });
    const look = async () => [await t.item(id), await recordOf(zone.id)];
    const steps = [];
    for (const [decision, more] of [
      ["assign", { assignee: t.api.id }],
      ["needs-information", { note: "Which region?" }],
      ["not-a-bug", { note: "A quota." }],
      ["reopen"],
      ["accept"],
      ["merge", { into: zone.id }],
      ["reopen"],
      ["dismiss"],
      ["reopen"],
      ["move", { provider: "globex/globex" }],
    ]) {
      steps.unshift({ decision, before: await look(), outcome: await t.decide(decision, [id], more) });
    }
    for (const { decision, before, outcome } of steps) {
      expect((await undo(outcome)).status, decision).toBe(200);
      expect(await look(), decision).toEqual(before);
    }
    expect((await undo(steps.at(-1).outcome)).status).toBe(409);
  });

  it("gives a record its event back when a reopening is undone", async () => {
    const id = await t.report({ kind: "fixed-for-me", record: colour.id, version: "1.3.0" });
    const accepted = await t.decide("accept", [id]);
    const fixed = await recordOf(colour.id);
    await undo(await t.decide("reopen", [id]));
    expect(await recordOf(colour.id)).toEqual(fixed);
    await undo(accepted);
    expect(await recordOf(colour.id)).toEqual(colour);
  });

  it("refuses an undo, and a reopening from an old screen, once someone else has decided", async () => {
    const id = await t.paste({ url });
    const other = await person("Bea", ["acme/acme"]);
    const dismissed = await t.decide("dismiss", [id]);
    expect((await undo(dismissed, other)).status).toBe(409);
    await other(DECIDE, { decision: "reopen", items: [id] });
    await other(DECIDE, { decision: "merge", items: [id], into: zone.id });

    const seen = { [id]: dismissed.body.items[0].decidedAt };
    for (const { body } of [await undo(dismissed), await t.decide("reopen", [id], { seen })]) {
      expect(body).toMatchObject({ status: 409, detail: expect.stringMatching(/^Bea has decided .* since/) });
    }
    expect((await recordOf(zone.id)).upstream.duplicates).toEqual([url]);
    const now = { [id]: (await t.item(id)).decidedAt };
    expect((await t.decide("reopen", [id], { seen: now })).status).toBe(200);
  });

  it("refuses to undo an acceptance once the record is written", async () => {
    const item = await t.paste();
    const accepted = await t.decide("accept", [item]);
    await t.api("POST /api/v1/issues", { item, record: { ...colour, id: "local-one" } });
    expect((await undo(accepted)).status).toBe(409);
  });

  const both = threadText().replace(
    "v1.1.0",
    "v1.1.0\n+ provider registry.terraform.io/globex/globex v1.3.0",
  );
  it.each([
    ["that the visitor typed", { text: "It fails.", version: "1.2.0" }, "1.2.0"],
    ["that the visitor typed against the text", { text: both, version: "1.2.0" }, "1.2.0"],
    ["that the text gave", { text: threadText() }, "1.1.0"],
    ["or takes the new provider's from a text with both", { text: both }, "1.3.0"],
  ])("moves a report with the version %s", async (_name, fields, version) => {
    const id = await t.report({ kind: "report", provider: "acme/acme", ...fields });
    const { body } = await t.decide("move", [id], { provider: "globex/globex" });
    expect(body.items).toMatchObject([{ provider: "globex/globex", version }]);
  });

  it("keeps a moved thread's version when the thread is added again", async () => {
    const id = await t.paste({ url });
    await t.decide("move", [id], { provider: "globex/globex" });
    const admin = await person("admin");
    await admin("POST /api/v1/inbox", { text: threadText(), url });
    expect((await admin(`GET /api/v1/inbox/${id}`)).body.version).toBe("1.1.0");
  });
});
