import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { expect, test, type Browser, type Page } from "@playwright/test";
import { widget } from "../core/catalog/testdata/widget";
import { expectAccessible } from "./support/accessibility";
import { button, PASSWORD } from "./support/accounts";
import { field } from "./support/editor";
import { KBA, startPortal, type TestPortal } from "./support/portal";

test.describe.configure({ mode: "serial" });

const [workaround] = widget().workarounds;
const FIRST = widget({ id: "local-first", workarounds: [workaround!, { ...workaround!, summary: "Wait." }] });
const SECOND = widget({ id: "local-second", signatures: [], examples: {} });
const EDITOR = `/maintain/records/${FIRST.id}`;

let portal: TestPortal;
let page: Page;
let scratch: string;
const pageErrors: Error[] = [];

async function signedIn(browser: Browser, to: TestPortal) {
  const opened = await (await browser.newContext({ baseURL: to.url })).newPage();
  opened.on("pageerror", (error) => pageErrors.push(error));
  opened.on("dialog", (dialog) => dialog.accept());
  const token = /join\?token=(\S+)/.exec(to.stdout())?.[1];
  const data = { token, name: "Admin", email: "admin@example.test", password: PASSWORD };
  await expect(await opened.request.post("/api/v1/session/link", { data })).toBeOK();
  return opened;
}

/** As another person, at the same time. */
async function colleague(method: string, url: string, body?: object) {
  const headers = { authorization: `Bearer ${portal.ownerToken()}` };
  const response = await fetch(`${portal.url}/api/v1${url}`, { method, headers, body: JSON.stringify(body) });
  expect(response.ok, await response.clone().text()).toBe(true);
  return response.json();
}

const stored = (id = FIRST.id) => colleague("GET", `/issues/${id}`);

async function colleagueEdits(id: string, edit: (record: typeof FIRST) => unknown) {
  const record = await stored(id);
  edit(record);
  await colleague("PUT", `/issues/${id}`, { record, revision: record.revision });
}

const kba = (at: TestPortal, ...args: string[]) =>
  promisify(execFile)(process.execPath, [KBA, ...args], { env: at.env, cwd: scratch });

test.beforeAll(async ({ browser }) => {
  portal = await startPortal();
  scratch = mkdtempSync(path.join(tmpdir(), "kba-work-kept-"));
  page = await signedIn(browser, portal);
});

test.afterEach(() => expect(pageErrors).toEqual([]));

test.afterAll(async () => {
  await portal.remove();
  rmSync(scratch, { recursive: true, force: true });
});

test("a report that came before its provider opens under it, once the prefix is put right", async () => {
  const text = FIRST.examples["replaced.txt"];
  const { id } = await colleague("POST", "/reports", { kind: "report", text });
  await page.goto(`/maintain/records/new?item=${id}`);
  await expect(field(page, "Provider")).toHaveValue("");

  await page.goto("/maintain/providers");
  await button(page, "Add a provider").click();
  for (const [label, value] of Object.entries({ Source: "acme/acme", Name: "Acme", "Type prefix": "a c" }))
    await field(page, label).fill(value);
  await button(page, "Add provider").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Type prefix: must be");
  await field(page, "Type prefix").fill("amce");
  await button(page, "Add provider").click();
  await page.getByRole("link", { name: "Edit acme/acme" }).click();
  await button(page, "Edit details").click();
  await field(page, "Type prefix").fill("acme");
  await button(page, "Save").click();
  await expect(page.getByText("acme/acme · acme_*")).toBeVisible();

  await page.goto(`/maintain/records/new?item=${id}`);
  await expect(field(page, "Provider")).toHaveValue("acme/acme");
  await expect(field(page, "Resource types")).toHaveValue("acme_widget");
});

test("releases are corrected, and what is unused is removed", async () => {
  await page.goto("/maintain/providers/acme/acme");
  await button(page, "Add releases of acme/acme").click();
  await field(page, "Releases").fill("1.1.0\n1.2.0\n13.0.0");
  await button(page, "Add").click();
  await button(page, "Edit 1.2.0").click();
  await field(page, "Date (optional)").fill("2025-03-01");
  await button(page, "Save").click();
  await expect(page.getByRole("row", { name: /^1\.2\.0/ })).toContainText("2025");
  await button(page, "Remove 13.0.0").click();
  await button(page, "Remove release").click();
  await expect(page.getByRole("row", { name: /^13\.0\.0/ })).toHaveCount(0);
  await expectAccessible(page);

  for (const record of [FIRST, SECOND]) await colleague("POST", "/issues", { record });
  await button(page, "Remove 1.1.0").click();
  await button(page, "Remove release").click();
  await expect(page.getByText("1.1.0 is in use by local-first, local-second.")).toBeVisible();

  await colleague("POST", "/providers", { source: "amce/amce", name: "Mistyped", typePrefix: "amce" });
  await page.goto("/maintain/providers/amce/amce");
  await button(page, "Remove amce/amce").click();
  await button(page, "Remove provider").click();
  await expect(page.getByRole("row", { name: /acme\/acme/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /amce/ })).toHaveCount(0);
  await expectAccessible(page);
});

test("typed text outlasts Back and Forward, and a reload, until it is discarded", async () => {
  await page.goto(`${EDITOR}/status`);
  await field(page, "Note").fill("Half a note");
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await field(page, "Root cause").fill("Half a thought");
  await page.goBack();
  await expect(field(page, "Note")).toHaveValue("Half a note");
  await button(page, "Discard my changes").click();
  await page.goForward();
  await expect(field(page, "Root cause")).toHaveValue("Half a thought");

  await colleagueEdits(FIRST.id, (record) => (record.title = "Retitled meanwhile"));
  await page.reload();
  await expect(field(page, "Root cause")).toHaveValue("Half a thought");
  await expectAccessible(page);
  await button(page, "Publish").click();
  await expect(page.getByText("Operator saved revision 2")).toBeVisible();
  await button(page, "Discard my changes").click();
  await expect(field(page, "Title")).toHaveValue("Retitled meanwhile");
  await page.reload();
  await expect(field(page, "Root cause")).toBeEnabled();
  await expect(field(page, "Root cause")).toHaveValue("");
});

test("Combine keeps both people's edits, and asks where they overlap", async () => {
  await page.goto(EDITOR);
  await field(page, "Actual").fill("My actual.");
  await field(page, "What helps").nth(1).fill("");
  await expect(page.getByRole("button", { name: "Workaround 2, what helps is empty" })).toBeVisible();
  await field(page, "What helps").nth(1).fill("My workaround.");
  await field(page, "Title").fill("My title");
  await field(page, "Summary").fill("My summary.");
  await colleagueEdits(FIRST.id, (record) => {
    Object.assign(record, { title: "Their title", summary: "Their summary." });
    record.repro.expected = "Their expected.";
    record.workarounds[0]!.summary = "Their workaround.";
  });
  await button(page, "Publish").click();
  await button(page, "Combine with my edit").click();
  const choice = (group: string, name: RegExp) =>
    page.getByRole("dialog").getByRole("group", { name: group }).getByRole("radio", { name });
  await choice("Title", /Their title/).check();
  await expect(button(page, "Combine")).toBeDisabled();
  await choice("Summary", /Both/).check();
  await expectAccessible(page);
  await button(page, "Combine").click();
  await button(page, "Publish").click();
  await expect(page.getByText("Published as revision 4")).toBeVisible();
  expect(await stored()).toMatchObject({
    title: "Their title",
    summary: "Their summary.\n\nMy summary.",
    repro: { expected: "Their expected.", actual: "My actual." },
    workarounds: [{ summary: "Their workaround." }, { summary: "My workaround." }],
  });
});

test("marking a release fixed a second time keeps the first link and note", async () => {
  await page.goto(`${EDITOR}/status`);
  await field(page, "Resolution").selectOption("fixed");
  await field(page, "Release").selectOption("1.2.0");
  await field(page, "Fixing pull request").fill("12");
  const told = {
    event: "fixed",
    version: "1.2.0",
    evidence: "source",
    url: "https://example.test/1",
    note: "Read it.",
  };
  await colleague("POST", `/issues/${FIRST.id}/status`, { revision: 4, resolution: "fixed", events: [told] });
  await button(page, "Save status").click();
  await expect(page.getByText("Operator saved revision 5")).toBeVisible();
  await field(page, "Link to the evidence").fill("nonsense");
  await expect(page.getByText("Saving replaces the link")).toContainText(told.url);
  await button(page, "Save status").click();
  await expect(page.getByText("Event 1, link: must be a link")).toBeVisible();
  await expectAccessible(page);
  await field(page, "Link to the evidence").fill("");
  await button(page, "Save status").click();
  await expect(page.getByText("Saved as revision 6")).toBeVisible();
  expect(await stored()).toMatchObject({ versions: [{}, told], upstream: { pullRequest: 12 } });
});

test("an import replaces only what its preview showed", async () => {
  await kba(portal, "export", "--changed", "--out", "before.zip");
  await colleagueEdits(FIRST.id, (record) => (record.title = "In the preview"));
  const { stdout } = await kba(portal, "import", "before.zip", "--dry-run");
  await page.goto("/maintain/records/transfer");
  await expect(field(page, "Zip archive")).toBeEnabled();
  await field(page, "Zip archive").setInputFiles(path.join(scratch, "before.zip"));
  await expect(page.getByText("Ready to import: 0 new, 1 replaced")).toBeVisible();

  await colleagueEdits(SECOND.id, (record) => (record.title = "After the preview"));
  const agreed = /--replace --preview \w+/.exec(stdout)![0].split(" ");
  await expect(kba(portal, "import", "before.zip", ...agreed)).rejects.toThrow("since the preview");
  await button(page, "Import 1 record").click();
  await expect(page.getByText("has changed since your preview")).toBeVisible();
  expect((await stored(SECOND.id)).title).toBe("After the preview");
  await expectAccessible(page);
  await button(page, "Import 2 records").click();
  await expect(page.getByText("Imported: 0 new, 2 replaced")).toBeVisible();
});

test("Duplicate in the editor is a merge, and outlasts a revert of the record that stays", async () => {
  await page.goto(EDITOR);
  await field(page, "Resolution").selectOption("duplicate");
  await field(page, "Duplicate of").fill("ibm-kms-instance-policies-drift");
  await expect(field(page, "Duplicate of")).toHaveAccessibleDescription(/a record of ibm-cloud\/ibm/);
  await field(page, "Duplicate of").fill(SECOND.id);
  await button(page, "Publish").click();
  await expect(page.getByText("Published as revision")).toBeVisible();
  await page.goto(`/maintain/records/${SECOND.id}/history`);
  await button(page, "Revert to revision 2").click();
  await button(page, "Confirm").click();
  await expect(page.getByText("What came from local-first stays")).toBeVisible();
  expect(await stored(SECOND.id)).toMatchObject({ title: "After the preview", signatures: FIRST.signatures });
});

test("corrections outlast a restart, and a new portal takes an export in one step", async ({ browser }) => {
  await colleague("POST", "/providers/hashicorp/null/releases", { releases: [{ version: "99.0.0" }] });
  const providers = await colleague("GET", "/providers");
  await portal.restart();
  expect(await colleague("GET", "/providers")).toEqual(providers);

  await kba(portal, "export", "--changed", "--out", "whole.zip");
  await kba(portal, "export", "--changed", "--out", "whole");
  const releases = path.join(scratch, "whole/providers/null/releases.tsv");
  writeFileSync(releases, "version\tdate\n100.0.0\t\n");
  await kba(portal, "export", "--changed", "--out", "whole", "--force");
  expect(readFileSync(releases, "utf8")).toContain("99.0.0\t\n100.0.0\t\n");
  await portal.remove();

  portal = await startPortal();
  expect((await kba(portal, "import", "whole", "--dry-run")).stdout).toContain("acme/acme: new, 2 releases");
  page = await signedIn(browser, portal);
  await page.goto("/maintain/records/transfer");
  await expect(field(page, "Zip archive")).toBeEnabled();
  await field(page, "Zip archive").setInputFiles(path.join(scratch, "whole.zip"));
  await expect(page.getByText("hashicorp/null: releases 99.0.0")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Import 2 records and 2 providers").click();
  await expect(page.getByText("Imported: 2 new")).toBeVisible();
  expect(await colleague("GET", "/providers")).toEqual(providers);
});
