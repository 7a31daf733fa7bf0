import { readFileSync } from "node:fs";
import { expect, test, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { button, firstAdminLink, joinWith, openDialog } from "./support/accounts";
import { field, fillRequiredFields } from "./support/editor";
import { diagnosePaste } from "./support/paste";
import { startPortal, type TestPortal } from "./support/portal";

const fixture = (name: string) => readFileSync(`test/fixtures/${name}`, "utf8");

let portal: TestPortal;
let maintainer: Page;
let visitor: Page;

test.beforeAll(async ({ browser }) => {
  test.setTimeout(360_000);
  portal = await startPortal();
  const newPage = async () => (await browser.newContext({ baseURL: portal.url })).newPage();
  [maintainer, visitor] = [await newPage(), await newPage()];
  await joinWith(maintainer, firstAdminLink(portal), { Name: "Admin", Email: "admin@example.test" });
});

test.afterAll(() => portal.remove());

async function openReport(paste: string) {
  await expect(await diagnosePaste(visitor, paste)).toBeVisible();
  await openDialog(visitor, "Report this");
  await expect(field(visitor, "Report")).toBeVisible();
}

/** Sends what the dialog shows, and gives the item as the maintainers have it. */
async function send() {
  const answer = visitor.waitForResponse("**/api/v1/reports");
  await button(visitor, "Send report").click();
  const { id } = await (await answer).json();
  await expect(visitor.getByText("Sent. A maintainer will read it.")).toBeVisible();
  return (await maintainer.request.get(`/api/v1/inbox/${id}`)).json();
}

for (const kind of ["case", "error", "json", "suffix"]) {
  test(`a report (${kind}) becomes a record that finds its paste`, async () => {
    const paste = fixture(`drafts/to-record-${kind}.txt`);
    await openReport(paste);
    const item = await send();
    expect(item.body).not.toMatch(/acme|prod\b/i);

    await maintainer.goto("/maintain");
    await expect(maintainer.getByRole("region", { name: "Item" })).toContainText(
      item.extracted.resourceTypes[0],
    );
    await expect(async () => {
      await maintainer.keyboard.press("a");
      await maintainer.waitForURL(/records\/new/, { timeout: 5000 });
    }).toPass();
    await button(maintainer, "Use this signature").first().click();
    await fillRequiredFields(maintainer, item.extracted.resourceTypes[0]);
    await button(maintainer, "Publish").click();
    await maintainer.waitForURL(/records\/local-/);
    const id = new URL(maintainer.url()).pathname.split("/").at(-1);

    const { findings } = await (await visitor.request.post("/api/v1/diagnose", { data: paste })).json();
    expect(findings[0]).toMatchObject({ issue: { id }, confidence: expect.stringMatching(/high|medium/) });
  });
}

test("drafting is downloaded only when it is wanted, and asks for nothing by name", async () => {
  await expect(await diagnosePaste(visitor, fixture("drafts/leak-error.txt"))).toBeVisible();
  const requests = [];
  visitor.context().on("request", (request) => requests.push(request));
  await openDialog(visitor, "Report this");
  await expect(field(visitor, "Report")).toHaveValue(/could not update role word\d\d in database/);
  const paths = requests.map((request) => `${request.method()} ${new URL(request.url()).pathname}`);
  expect(paths).toContainEqual(expect.stringMatching(/^GET \/_next\/static\/.*\.js$/));
  expect(paths.filter((path) => !path.startsWith("GET "))).toEqual([]);
  expect(requests.map((request) => request.url()).join()).not.toMatch(/payroll|initech|postgresql_role/);
});

test("a report goes to the provider of its resource, or to the one that the visitor chooses", async () => {
  await openReport(fixture("drafts/wrong-provider.txt"));
  await expect(field(visitor, "Provider version (optional)")).toHaveValue("4.11.0");
  expect(await send()).toMatchObject({ provider: "okta/okta", version: "4.11.0" });

  await openReport(fixture("drafts/wrong-provider.txt"));
  await field(visitor, "Provider").selectOption("hashicorp/aws");
  expect(await send()).toMatchObject({ provider: "hashicorp/aws", version: "5.70.0" });
});

test("the whole draft is in view, names the wrong finding, and keeps the visitor's edits", async () => {
  await openReport(fixture("cases/atracker-replaced.txt"));
  const report = field(visitor, "Report");
  await expect(report).toHaveValue(
    /The finding that is wrong\n\nKnown issue `ibm-atracker-target-region-replaced`/,
  );
  await expectAccessible(visitor);
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 1280, height: 900 },
  ]) {
    await visitor.setViewportSize(viewport);
    await visitor.screenshot({ path: test.info().outputPath(`dialog-${viewport.width}.png`) });
    expect(await report.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThan(2);
  }

  const edited = (await report.inputValue()).replaceAll("region", "taken_out");
  await report.fill(edited);
  await field(visitor, "Provider version (optional)").fill("1.76.0");
  await visitor.keyboard.press("Escape");
  await expect(report).toBeHidden();
  await visitor.getByText("Draft bug report", { exact: true }).click();
  await expect(visitor.getByText("taken_out")).toBeVisible();
  await openDialog(visitor, "Report this");
  await expect(report).toHaveValue(edited);

  await field(visitor, "Which finding is wrong?").selectOption("");
  const item = await send();
  expect(item.version).toBe("1.76.0");
  expect(item.body).toContain("taken_out");
  expect(item.body).not.toContain("The finding that is wrong");
});

test("a paste that holds nothing to propose from is refused with its cause", async () => {
  const callers = [
    [visitor, { authorization: `Bearer ${portal.ownerToken()}` }],
    [maintainer, { origin: portal.url }],
  ] as const;
  for (const [{ request }, headers] of callers) {
    for (const paste of ["hello", " ", "Terraform v1.9.5"]) {
      const response = await request.post("/api/v1/signature-proposals", { headers, data: { paste } });
      expect([paste, response.status()]).toEqual([paste, 422]);
      expect((await response.json()).detail).toMatch(/paste/i);
    }
  }
});
