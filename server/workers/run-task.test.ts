import { Parser as HclParser } from "web-tree-sitter";
import { Parser as YamlParser } from "yaml";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Collector } from "@/core/read/collector";
import { readYaml } from "@/core/catalog/read-yaml";
import { hclErrors } from "@/core/read/hcl/errors";
import { readInputs } from "@/core/read/read";
import { recordToFiles } from "@/core/catalog/record-files";
import { describeOnBothDatabases } from "@/test/databases";
import { CONFIGURATION, startTriage, threadText, zone } from "@/test/triage";
import { OPERATOR } from "../accounts/actor";
import { inTransaction, transaction } from "../database/client";
import { databaseSource } from "../delivery/database-source";
import { diagnoseRequest } from "../diagnose/diagnose-request";
import { pack } from "../editing/archive";
import { importRecords } from "../editing/import-records";
import { proposeFromPaste } from "../editing/propose-from-paste";
import { trySignatures } from "../editing/try-signatures";
import { AppError } from "../http/app-error";
import { decideItems } from "../inbox/decide-items";
import { getItem } from "../inbox/get-item";
import { pasteThread } from "../inbox/paste-thread";
import { takeReport } from "../inbox/take-report";
import { previewProblems } from "../editing/preview-problems";
import { runTask } from "./run-task";

const PLAN = zone.examples["replaced.txt"];
const BROKEN = { ...zone, configuration: 'resource "acme_widget" {{' };

/** A worker has its own copy of each class, so these see only what this thread reads. */
function watchReaders() {
  const spies = [
    vi.spyOn(Collector.prototype, "begin"),
    vi.spyOn(HclParser.prototype, "parse"),
    vi.spyOn(YamlParser.prototype, "parse"),
  ];
  return () => spies.map(({ mock }) => mock.calls.length > 0);
}

function diagnoseWith(host) {
  const body = new TextEncoder().encode(PLAN);
  const request = { body, contentType: "text/plain", versions: {}, portalUrl: "", warnings: [] };
  return runTask("diagnoseBody", request, { lane: "small-pastes", host });
}

afterEach(() => vi.restoreAllMocks());

it("can tell when this thread reads", () => {
  const hasRead = watchReaders();
  readInputs([{ name: "plan", content: PLAN }]);
  hclErrors(CONFIGURATION);
  readYaml("a: 1");
  expect(hasRead()).toEqual([true, true, true]);
});

describeOnBothDatabases("worker threads", () => {
  beforeEach(() => startTriage());

  it("read every kind of user's text, and the calling thread reads none", async () => {
    const archive = pack(recordToFiles(BROKEN));
    const hasRead = watchReaders();

    const request = new Request("http://localhost/", { method: "POST", body: PLAN });
    expect(JSON.parse(await diagnoseRequest(request, [], [])).findings[0].issue.id).toBe(zone.id);

    const { id } = await takeReport({ kind: "report", text: threadText() }, "client");
    expect((await getItem(OPERATOR, id)).candidates[0]).toMatchObject({ id: zone.id, by: "signature" });
    const thread = await pasteThread(OPERATOR, { text: threadText() });
    const moved = await decideItems(OPERATOR, {
      decision: "move",
      items: [thread.id],
      provider: "globex/globex",
    });
    expect(moved.items).toMatchObject([{ provider: "globex/globex" }]);

    expect(await previewProblems(OPERATOR, BROKEN)).toMatchObject([{ place: "configuration" }]);
    expect((await trySignatures(OPERATOR, zone)).trials[0].examples).toMatchObject([
      { name: "replaced.txt" },
    ]);
    expect((await proposeFromPaste(OPERATOR, threadText())).example).toContain('resource "acme_widget"');
    await expect(importRecords(OPERATOR, archive, { replace: true, dryRun: true })).rejects.toMatchObject({
      status: 422,
      members: { problems: [{ file: "main.tf" }] },
    });

    expect(hasRead()).toEqual([false, false, false]);
  });

  it("pass on a task's refusal", async () => {
    await expect(proposeFromPaste(OPERATOR, "Dear diary")).rejects.toMatchObject({ status: 422 });
  });

  it("pass on the very error that the host threw, and go on working", async () => {
    const failure = new AppError(503, "The database is away.");
    await expect(diagnoseWith({ ...databaseSource, index: () => Promise.reject(failure) })).rejects.toBe(
      failure,
    );
    expect(await diagnoseWith(databaseSource)).toContain(zone.id);
  });

  it("call the host in the caller's transaction", async () => {
    const index = await databaseSource.index();
    const seen = vi.fn(inTransaction);
    await transaction(() => diagnoseWith({ ...databaseSource, index: async () => seen() && index }));
    expect(seen).toHaveReturnedWith(true);
  });
});
