import { expect, test } from "@playwright/test";

const ATRACKER = "/issues/ibm-atracker-target-region-replaced";
const SUBNET = "/issues/ibm-is-subnet-routing-table-removal-ignored";

test("a misspelt search leads to a record, and to its status on the reader's version", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/issues", { waitUntil: "networkidle" });
  await page.keyboard.press("/");
  await page.keyboard.type("atrakcer region");
  await expect(page).toHaveURL(/\?q=atrakcer\+region$/);
  await expect(page.getByRole("status")).toContainText("reading “atrakcer” as “atracker”");
  await expect(page.getByRole("searchbox")).toBeFocused();

  await page.locator(`a[href="${ATRACKER}"]`).click();
  await page.getByLabel("Your version").fill("v1.77.1");
  await page.keyboard.press("Enter");
  await expect(page.getByText("1.77.1 is affected. Fixed in 1.78.0.")).toBeVisible();
  const here = page.getByRole("listitem").filter({ hasText: "You are here: 1.77.1" });
  await expect(here).toContainText("Affected1.77.0 to 1.77.1");

  await page.getByRole("button", { name: "Copy main.tf" }).click();
  await expect(page.getByRole("button", { name: "Copied main.tf" })).toBeVisible();
  const { configuration } = await (await page.request.get(`/api/v1${ATRACKER}`)).json();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(configuration);

  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("atrakcer region");
  await page.getByRole("link", { name: "Issues", exact: true }).click();
  await expect(page.getByRole("searchbox")).toHaveValue("");
});

test("filters and pages live in the URL, and a filter's count is its total", async ({ page }) => {
  await page.goto("/issues");
  await page.getByRole("link", { name: "Next", exact: true }).click();
  await expect(page.getByText(/^26 to \d+ of/)).toBeVisible();

  const filters = page.getByRole("complementary", { name: "Filters" });
  const severity = filters.getByRole("link", { name: /^Destroys data/ });
  const count = /\d+/.exec(await severity.innerText())![0];
  await severity.click();
  await expect(page).toHaveURL(/\?severity=destroys-data$/);
  await expect(page.getByRole("status")).toContainText(`${count} records`);

  await filters.getByLabel("Affects version").fill("1.77.1");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/severity=destroys-data&version=1\.77\.1$/);
  await filters.getByLabel("Resource type").fill("ibm_atracker_target");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/resource=ibm_atracker_target/);
  await page.reload();
  await expect(page.locator(`a[href="${ATRACKER}?version=1.77.1"]`)).toBeVisible();

  await page.getByRole("link", { name: "Remove the filter Severity" }).click();
  await expect(page).not.toHaveURL(/severity/);
});

test("a mistyped filter is named, and the rest of the search still runs", async ({ page }) => {
  await page.goto("/issues?q=6191&version=1.77");
  await expect(page.getByText("version: must be a whole version")).toBeVisible();
  await expect(page.locator(`a[href="${ATRACKER}"]`)).toBeVisible();
});

test("the keyboard skips to the content, and the theme is kept", async ({ page }) => {
  await page.goto("/patterns", { waitUntil: "networkidle" });
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();

  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(14, 15, 19)");
});

test("a record's page and the matrix show on which releases its repro was run", async ({ page }) => {
  await page.goto("/providers/hashicorp/random");
  await expect(page.getByText("Repro was run")).toBeVisible();
  const row = page.getByRole("listitem").filter({ hasText: "random_shuffle" }).first();
  await expect(row.getByRole("img")).toHaveAccessibleName(
    /3\.6\.0: Reproduced with Terraform .* 3\.6\.1: Ran clean/,
  );
  await page.goto("/issues/aws-identity-null-after-failed-update");
  const runs = page.getByRole("list", { name: "Runs of the repro" });
  await expect(runs.getByRole("listitem").first()).toContainText(
    /Run on 6\.13\.0.*Reproduced with Terraform .* against moto/,
  );
  await page.goto("/issues/aws-s3-bucket-lifecycle-configuration-prefix-dropped");
  await expect(page.getByRole("listitem").filter({ hasText: "Fixed in 5.86.0" })).toContainText(
    "A run of the repro",
  );
});

test("a provider's matrix leads to a release and to what it fixed", async ({ page }) => {
  await page.goto("/providers");
  await page.getByRole("link", { name: "IBM Cloud" }).click();
  await page.getByRole("link", { name: "1.x", exact: true }).click();
  await expect(
    page.getByRole("img", { name: "Affected: 1.77.0 to 1.77.1. Fixed: 1.78.0 to" }).first(),
  ).toBeVisible();
  await page.getByRole("link", { name: "1.78.0", exact: true }).click();
  const fixed = page.locator("section", { has: page.getByRole("heading", { name: /^Fixed/ }) });
  await expect(fixed.locator(`a[href^="${ATRACKER}"]`)).toBeVisible();
});

test("a resource type's feed and the sitemap are well-formed and name its record", async ({ page }) => {
  await page.goto("/resources/ibm_atracker_target");
  const feed = await page.locator('link[type="application/atom+xml"]').getAttribute("href");
  for (const url of [feed!, "/sitemap.xml"]) {
    const xml = await (await page.request.get(url)).text();
    const errors = await page.evaluate(
      (text) => new DOMParser().parseFromString(text, "text/xml").querySelectorAll("parsererror").length,
      xml,
    );
    expect([errors, xml.includes(ATRACKER)]).toEqual([0, true]);
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("an address that names nothing is a 404", async ({ page }) => {
    for (const path of [
      "/issues/none",
      "/providers/no/such",
      "/providers/ibm-cloud/ibm/releases/0.0.0",
      "/patterns/none",
      "/resources/none",
      "/none",
    ]) {
      expect((await page.goto(path))?.status()).toBe(404);
      await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
    }
  });

  test("a record can be found and read, with the workarounds of one version", async ({ page }) => {
    await page.goto("/issues");
    await page.getByRole("searchbox").fill("ibm_is_subnet");
    await page.keyboard.press("Enter");
    await page.locator(`a[href="${SUBNET}"]`).click();
    await expect(page.getByRole("heading", { name: "Why it happens" })).toBeVisible();
    await expect(page.locator("#reproduce pre span[style]").first()).toBeVisible();
    await expect(page.getByText("compiled by a model from public sources")).toBeVisible();

    const warning = page.getByText("Destroys or replaces a resource");
    await expect(warning).toBeVisible();
    await page.getByLabel("Your version").fill("1.70.0");
    await page.keyboard.press("Enter");
    await expect(page.getByText("You are here: 1.70.0")).toBeVisible();
    await expect(warning).toBeHidden();
  });

  test("an inferred link says so", async ({ page }) => {
    await page.goto("/issues/ibm-code-engine-app-injected-variables");
    await expect(page.getByText("The link between this issue and its fix is inferred")).toBeVisible();
  });
});
