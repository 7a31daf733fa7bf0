import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test, type Page } from "@playwright/test";
import { acme, widget } from "../core/catalog/testdata/widget";
import { providerRepository } from "../server/sync/testdata/provider-repository";
import { startGitHub } from "../test/github-stand-in";
import { events } from "../test/version-events";
import { expectAccessible } from "./support/accessibility";
import { button, firstAdminLink, joinWith, openDialog } from "./support/accounts";
import { diagnosePaste } from "./support/paste";
import { KBA, startPortal, type TestPortal } from "./support/portal";

const KNOWN = "ibm-atracker-target-region-replaced";
const atracker = readFileSync("test/fixtures/cases/atracker-replaced.txt", "utf8");

let github, repository, portal: TestPortal, page: Page;

test.beforeAll(async ({ browser }) => {
  github = await startGitHub();
  const env = { KBA_GITHUB_URL: github.url, KBA_GITHUB_CLIENT_ID: "id", KBA_GITHUB_CLIENT_SECRET: "secret" };
  repository = providerRepository();
  portal = await startPortal({ env: { ...env, KBA_SYNC_REPOSITORIES: `acme/acme=${repository.folder}` } });
  const context = await browser.newContext({
    baseURL: portal.url,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  page = await context.newPage();
  await joinWith(page, firstAdminLink(portal), { Name: "Admin", Email: "admin@example.test" });
});

test.afterAll(async () => {
  await portal.remove();
  await github.close();
  repository.remove();
});

const rows = () => page.getByRole("list", { name: "Items" }).getByRole("listitem");
const shown = () => page.getByRole("region", { name: "Item" }).getByRole("heading", { level: 2 });
const counts = async () => (await (await page.request.get("/api/v1/inbox")).json()).counts;

async function press(keys: string) {
  for (const key of keys) await page.keyboard.press(key);
}

test("thirty reports are cleared from the keyboard", async () => {
  for (let number = 1; number <= 30; number += 1) {
    const data = {
      title: `Report ${number}`,
      text: number <= 10 ? atracker : "It fails.",
      provider: "ibm-cloud/ibm",
    };
    await page.request.post("/api/v1/inbox", { data });
  }
  await page.goto("/maintain");
  await expect(shown()).toHaveText("Report 1");

  await press("1");
  await expect(page.getByText("Merged: Report 1")).toBeVisible();
  await press("r");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain("fixed in **1.78.0**");
  await press("u");
  await expect(shown()).toHaveText("Report 1");
  await expect(rows()).toHaveCount(30);

  await press(`${"xj".repeat(10)}m`);
  await expect(page.getByRole("dialog")).toContainText("10 items");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(shown()).toHaveText("Report 11");

  await press("m6191");
  await expect(page.getByRole("dialog").getByRole("option").first()).toContainText("Activity Tracker");
  await page.keyboard.press("Enter");
  await press("s");
  await page.keyboard.press("Enter");
  await expect(rows().first()).toContainText(/Report 12.*Admin/);

  // No key waits for the one before it.
  await press("b\nb\nb\niiidddduxjxa");
  await expect
    .poll(counts)
    .toMatchObject({ merged: 11, "not-a-bug": 3, "needs-information": 3, confirmed: 2 });
  await expect(rows()).toHaveCount(8);
  await press("*d");
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
  await expect.poll(counts).toMatchObject({ open: 0, dismissed: 11 });
});

test("a refused decision puts the item back and says why", async ({ request }) => {
  await request.post(`${portal.url}/api/v1/reports`, {
    data: { kind: "still-happens", record: KNOWN, version: "99.0.0" },
  });
  await page.goto("/maintain");
  await expect(page.getByText("It cannot be accepted as it stands")).toBeVisible();
  await press("a");
  await expect(page.getByText(/Nothing was changed.*99\.0\.0 is not a release/)).toBeVisible();
  await expect(rows()).toHaveCount(1);
  await press("d");
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
});

test("a visitor's draft is sent only after it is shown, without the paste's values", async ({ browser }) => {
  const visitor = await (await browser.newContext({ baseURL: portal.url })).newPage();
  await diagnosePaste(visitor, atracker.replaceAll("ibm_atracker", "ibm_unheard"));
  const dialog = await openDialog(visitor, "Report this");
  const draft = await dialog.getByLabel("Report", { exact: true }).inputValue();
  expect(draft).not.toMatch(/harbor|jp-tok/);
  expect((await counts()).open).toBe(0);
  await button(visitor, "Send report").click();
  await expect(visitor.getByText("Sent. A maintainer will read it.")).toBeVisible();
  const [{ id }] = (await (await page.request.get("/api/v1/inbox")).json()).items;
  expect(await (await page.request.get(`/api/v1/inbox/${id}`)).json()).toMatchObject({
    body: draft,
    provider: "ibm-cloud/ibm",
    extracted: { resourceTypes: ["ibm_unheard_target"], attributes: expect.arrayContaining(["region"]) },
  });
});

test("a watched repository's text stays text", async () => {
  const markup = `<img src="${github.url}/pixel" onerror="document.title='ran'"> ![](${github.url}/pixel) [a](javascript:1)`;
  github.open("IBM-Cloud/terraform-provider-ibm", { title: "<b>Bold</b>", body: markup });
  await page.goto("/maintain/sources");
  await (await openDialog(page, "Watch a repository")).getByLabel("Provider").selectOption("ibm-cloud/ibm");
  await button(page, "Watch").click();
  await page.getByRole("button", { name: "Poll now" }).click();
  await expect(page.getByText("1 new thread")).toBeVisible();
  await expectAccessible(page);

  await page.goto("/maintain?kind=thread");
  await expect(shown()).toHaveText("<b>Bold</b>");
  await expect(page.getByText(markup)).toBeVisible();
  expect(github.requests.map(({ url }) => url.pathname)).not.toContain("/pixel");
});

test("a merged record's address redirects until the merge is undone", async () => {
  const [from, into] = ["ibm-code-engine-job-injected-variables", "ibm-code-engine-app-injected-variables"];
  await page.goto(`/maintain/records/${from}/merge`);
  await expect(async () => {
    await page.getByRole("combobox", { name: "Search records" }).fill("");
    await page.getByRole("combobox", { name: "Search records" }).fill("4719");
    await expect(page.getByRole("option")).toHaveCount(1, { timeout: 3000 });
  }).toPass({ timeout: 30_000 });
  await page.keyboard.press("Enter");
  await button(page, "Merge").click();
  await expect(page.getByText("This record is merged into")).toBeVisible();
  await expectAccessible(page);
  expect((await page.request.get(`/issues/${from}`)).url()).toContain(into);
  await button(page, "Undo the merge").click();
  await expect(page.getByText("This record is merged into")).toBeHidden();
  expect((await page.request.get(`/issues/${from}`)).url()).toContain(from);
});

test("a sync is started from the portal, and its proposal is applied in the inbox", async () => {
  repository.release("1.1.0", "1.2.0");
  repository.fix("Keep the zone (#8)");
  repository.release("1.3.0");
  const { releases, ...provider } = acme;
  const record = widget({
    id: "local-widget",
    resolution: "fixed",
    versions: events("introduced 1.1.0", "fixed 1.2.0"),
    upstream: { ...widget().upstream, pullRequest: 8 },
  });
  await page.request.post("/api/v1/providers", { data: provider });
  await page.request.post("/api/v1/providers/acme/acme/releases", { data: { releases } });
  await expect(await page.request.post("/api/v1/issues", { data: { record } })).toBeOK();

  await page.goto("/maintain/sources");
  await page.waitForLoadState("networkidle");
  await page.getByRole("button", { name: "Sync now" }).click();
  await page.getByRole("link", { name: "1 proposal" }).click();
  await expect(page.getByText('Removes the event "fixed 1.2.0"')).toBeVisible();
  await expectAccessible(page);
  await press("a");
  await expect(page.getByText(/^Accepted: /)).toBeVisible();
  const { versions } = await (await page.request.get(`/api/v1/issues/${record.id}`)).json();
  expect(versions.at(-1)).toMatchObject({ event: "fixed", version: "1.3.0" });
});

test("a token works until it is revoked", async ({ request }) => {
  await page.goto("/maintain/tokens");
  const dialog = await openDialog(page, "New token");
  await dialog.getByLabel("Name").fill("Pipeline");
  await button(page, "Make the token").click();
  const headers = { authorization: `Bearer ${await dialog.locator("code").innerText()}` };
  const status = async () => (await request.get(`${portal.url}/api/v1/inbox`, { headers })).status();
  expect(await status()).toBe(200);
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  await page.getByRole("button", { name: /Revoke.*Pipeline/ }).click();
  await button(page, "Revoke").click();
  await expect(page.getByText("No tokens")).toBeVisible();
  expect(await status()).toBe(401);
});

test("signing out, and in again with GitHub", async () => {
  github.user.emails = [{ email: "admin@example.test", primary: true, verified: true }];
  await page.goto("/maintain/account");
  await expectAccessible(page);
  await button(page, "Sign out").click();
  await page.getByRole("link", { name: "Sign in" }).click();
  await button(page, "Continue with GitHub").click();
  await expect(page.getByRole("heading", { name: "Inbox", level: 1 })).toBeVisible();
});

test("the operator recovers an admin, with the portal running and without", async () => {
  async function recover() {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [KBA, "recover-admin", "admin@example.test"],
      { env: portal.env },
    );
    return /http\S+/.exec(stdout)[0];
  }
  await page.context().clearCookies();
  await joinWith(page, await recover(), {});
  await page.context().clearCookies();
  await portal.stop();
  const link = await recover();
  await portal.start();
  await joinWith(page, link, {});
});
