import { readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { diagnosePaste } from "./support/paste";

const fixture = (name) => path.join(import.meta.dirname, "../test/fixtures", name);
const REPLACED = readFileSync(fixture("cases/atracker-replaced.txt"), "utf8");
const result = (page) => page.getByRole("region", { name: "Diagnosis" });
const headline = (page) => result(page).getByRole("heading", { level: 2 });

for (const colorScheme of ["light", "dark"] as const) {
  test(`a paste gets its answer, which follows the version (${colorScheme})`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("/");
    await expectAccessible(page);
    await diagnosePaste(page, REPLACED);
    await expect(headline(page)).toHaveText("This replacement is a known provider bug, fixed in 1.78.0.");
    await expect(page.locator("mark")).toHaveText(/region.*forces replacement/);
    await page.getByText("1 change follows from it").click();
    await expect(
      page.getByRole("button", { name: "module.audit.ibm_atracker_route.everything" }),
    ).toBeVisible();

    await page.getByLabel("Which version of ibm-cloud/ibm do you run?").fill("1.77.1");
    await expect(page.getByText("Affected on 1.77.1")).toBeVisible();
    await expect(page.getByRole("heading", { name: "Move ibm-cloud/ibm to 1.78.0" })).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel("Your version of ibm-cloud/ibm").fill("1.79.0");
    await expect(headline(page)).toContainText("may have come back");
  });
}

test("a fix that does not mend existing state says so, here and in the upgrade check", async ({ page }) => {
  const record = "content/issues/ibm/ibm-database-key-protect-replaced";
  const note = page.getByText(/About the fix in 1\.73\.0: .* still force replacement/);
  await diagnosePaste(page, readFileSync(`${record}/examples/replaced.txt`, "utf8"));
  await expect(page.getByText("First read the note on the fix")).toBeVisible();
  await expect(note).toBeVisible();
  await page.goto("/upgrade?provider=ibm-cloud/ibm&from=1.72.1&to=1.73.0&resource=ibm_database");
  await expect(note).toBeVisible();
  await expectAccessible(page);
});

test("no request carries a value, name or address from the paste", async ({ page, context }) => {
  const sent = [];
  context.on("request", (request) => sent.push(request));
  await diagnosePaste(page, REPLACED);
  await page.getByLabel("Which version of ibm-cloud/ibm do you run?").fill("1.77.1");
  await expect(page.getByText("Affected on 1.77.1")).toBeVisible();

  expect(sent.filter((request) => request.method() !== "GET")).toEqual([]);
  const everything = decodeURIComponent(
    JSON.stringify(
      await Promise.all(sent.map(async (request) => [request.url(), await request.allHeaders()])),
    ),
  );
  expect(everything).toContain("/api/v1/catalog/parts/");
  for (const secret of [
    "module",
    "audit",
    "archive",
    "everything",
    "harbor",
    "jp-tok",
    "b84f2e19",
    "5d1c0a77",
    "target_ids",
    "1.77.1",
  ]) {
    expect(everything).not.toContain(secret);
  }
});

test("every example on the home page gets a finding", async ({ page }) => {
  await page.goto("/");
  const examples = page.getByRole("group", { name: "Examples" }).getByRole("button");
  expect(await examples.count()).toBeGreaterThan(2);
  for (const example of await examples.all()) {
    await example.click();
    await expect(result(page).getByRole("article").first()).toContainText(/Strong match|Likely match/);
    await page.getByRole("button", { name: "Clear" }).click();
  }
});

test("a chosen JSON plan shows its chain, and a dropped plan takes its place", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Choose files").setInputFiles(fixture("plans/aws-cascade-vpc-cidr/plan.json"));
  await expect(page.getByText("Also destroys 4 resources.")).toBeVisible();
  await page.getByRole("button", { name: "aws_instance.web", exact: true }).click();
  await expect(page.locator("mark")).toHaveText(/"address": "aws_instance.web"/);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "audit.txt"));
    return transfer;
  }, REPLACED);
  await page.getByLabel("Paste", { exact: true }).dispatchEvent("drop", { dataTransfer });
  await expect(headline(page)).toContainText("fixed in 1.78.0");
  await expect(page.getByText("What you added replaced plan.json.")).toBeVisible();
  await expect(result(page)).not.toContainText("aws_instance.web");
});

test("what is pasted before the page's script has loaded is kept", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/_next/static/**/*.js", (route) => released.then(() => route.continue()));
  await page.goto("/", { waitUntil: "commit" });
  await page.getByLabel("Paste", { exact: true }).fill(REPLACED);
  release();
  await expect(page.getByRole("button", { name: "Clear" })).toBeVisible();
  await page.getByRole("button", { name: "Diagnose" }).click();
  await expect(headline(page)).toContainText("fixed in 1.78.0");
});

test("a plan of 5,000 changes can be cancelled, and only visible lines are drawn", async ({ page }) => {
  const file = {
    name: "plan.txt",
    mimeType: "text/plain",
    buffer: gunzipSync(readFileSync(fixture("big-plan/plan.txt.gz"))),
  };
  await page.goto("/");
  await page.route("**/api/v1/catalog/index", () => {}, { times: 1 });
  await page.getByLabel("Choose files").setInputFiles(file);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toBeHidden();

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.getByRole("button", { name: "Diagnose" }).click();
  await expect(result(page)).toContainText("5,000 changes", { timeout: 60_000 });
  await expect(page.locator("mark").first()).toContainText("must be replaced");
  await page
    .getByRole("group", { name: "Lines of plan.txt" })
    .evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(page.locator("[data-line]", { hasText: "Plan: " })).toBeVisible();
  expect(await page.locator("[data-line]").count()).toBeLessThan(100);
});

test("what is not Terraform's gets a clear error, and stays in the box", async ({ page }) => {
  await diagnosePaste(page, "Two eggs and a cup of flour.");
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    "Nothing here looks like Terraform's",
  );
  await expect(page.getByLabel("Paste", { exact: true })).toHaveValue("Two eggs and a cup of flour.");
});
