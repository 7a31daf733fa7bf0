import { expect, test } from "@playwright/test";

const BACKPORTED = "/issues/google-container-node-pool-goog-gke-labels";
const ATRACKER = "ibm-atracker-target-region-replaced";

const search = async (request, query) =>
  (await request.get(`/api/v1/issues?${new URLSearchParams({ limit: "100", ...query })}`)).json();

test("a backported fix reads as the fix of the version in view, and says that the bug came back", async ({
  page,
}) => {
  const row = page.getByRole("listitem").filter({ has: page.locator(`a[href^="${BACKPORTED}"]`) });
  const list = "/issues?q=goog-gke&provider=hashicorp/google&version=";
  for (const [path, badges] of [
    ["/providers/hashicorp/google/releases/5.45.1", /Fixed in 5.45.1.*Came back in 6.0.0/],
    [`${list}5.30.0`, /Fixed in 5.45.1.*Came back in 6.0.0/],
    [`${list}6.5.0`, /Came back in 6.0.0.*Fixed in 6.18.1/],
  ]) {
    await page.goto(path);
    await expect(row).toContainText(badges);
  }
  await page.goto(`${BACKPORTED}?version=5.45.1`);
  await expect(page.locator("h1 + div")).toContainText("Fixed in 5.45.1");
  await expect(page.getByText("the bug came back in 6.0.0, until 6.18.1")).toBeVisible();
});

test("what is typed in a filter is applied by the next click or search, and Enter keeps the focus", async ({
  page,
}) => {
  await page.goto("/issues?provider=ibm-cloud/ibm", { waitUntil: "networkidle" });
  const filters = page.getByRole("complementary", { name: "Filters" });
  const version = filters.getByLabel("Affects version");
  await version.fill("1.77.1");
  await filters.getByRole("link", { name: /^Needless replacement/ }).click();
  await expect(page).toHaveURL(/(?=.*version=1\.77\.1)(?=.*symptom=spurious-replacement)/);

  await version.fill("1.77.0");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("link", { name: /Remove the filter.*1\.77\.0/ })).toBeVisible();
  await expect(version).toBeFocused();
  await expect(version).toBeInViewport();

  await filters.getByLabel("Resource type").fill("ibm_atracker_target");
  await page.getByRole("searchbox").fill("region");
  await expect(page).toHaveURL(/(?=.*q=region)(?=.*resource=ibm_atracker_target)/);

  await page.getByRole("link", { name: "Remove the filter Affects version" }).click();
  await expect(version).toHaveValue("");
});

test("a search for a type finds what its filter finds, its own records first", async ({ page, request }) => {
  for (const type of ["aws_sqs_queue", "aws_s3_bucket", "aws_qldb_ledger"]) {
    const [found, filtered] = [await search(request, { q: type }), await search(request, { resource: type })];
    expect(found.corrections).toEqual([]);
    expect(found.items).toEqual(expect.arrayContaining(filtered.items));
    const isOwn = found.items.map(({ resourceTypes }) => resourceTypes.includes(type));
    expect(isOwn).toEqual(isOwn.toSorted().reverse());
  }
  await page.goto("/resources/aws_s3_bucket");
  await expect(page.locator("#provider-wide").getByRole("listitem").first()).toBeVisible();
  await expect(page.locator("#issues").getByRole("listitem").first()).toBeVisible();
  await expect(page.locator("#issues")).not.toContainText("aws_*");
});

test("a thread's address finds only its own repository's record", async ({ request }) => {
  const ids = async (q) => (await search(request, { q })).items.map(({ id }) => id);
  expect(await ids("https://github.com/hashicorp/terraform-provider-aws/issues/6191")).not.toContain(
    ATRACKER,
  );
  expect(await ids("github.com/IBM-Cloud/terraform-provider-ibm/issues/6191")).toEqual([ATRACKER]);
  expect(await ids("github.com/IBM-Cloud/terraform-provider-ibm/issues/999999")).toEqual([]);
});

test("a release in the matrix leads to its page, from its label and from its column", async ({ page }) => {
  await page.goto("/providers/ibm-cloud/ibm", { waitUntil: "networkidle" });
  const label = page.getByRole("link", { name: /^Release \d/ }).nth(3);
  const address = new RegExp(`/releases/${await label.innerText()}$`);
  const cells = page.locator("#matrix").getByRole("img", { name: /\d/ }).first();
  const [column, row] = [await label.boundingBox(), await cells.boundingBox()];
  await cells.click({ position: { x: column.x + column.width / 2 - row.x, y: 8 } });
  await expect(page).toHaveURL(address);
  await page.goBack();
  await label.click();
  await expect(page).toHaveURL(address);
});

for (const width of [1280, 800, 360]) {
  test(`Shift+Tab in the matrix keeps the row clear of the axis, ${width} pixels wide`, async ({ page }) => {
    await page.setViewportSize({ width, height: 500 });
    await page.goto("/providers/hashicorp/aws?series=all", { waitUntil: "networkidle" });
    const rows = page.getByRole("list", { name: "Records, with their status" }).getByRole("link");
    const axis = page.getByRole("link", { name: /^Release \d/ }).last();
    await rows.last().focus();
    for (let step = 0; step < 12; step += 1) {
      await page.keyboard.press("Shift+Tab");
      const [row, above] = [await page.locator(":focus").boundingBox(), await axis.boundingBox()];
      expect(row.y).toBeGreaterThan(above.y + above.height);
    }
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("the results are in view after a filter is chosen", async ({ page }) => {
    await page.goto("/issues", { waitUntil: "networkidle" });
    const folded = page.locator("details", { hasText: "Filters" });
    const first = page.getByRole("main").locator('a[href^="/issues/"]').first();
    await folded.locator("summary").tap();
    await folded.getByRole("link", { name: /^Crash/ }).tap();
    await expect(page).toHaveURL(/symptom=crash/);
    await expect(first).toBeInViewport();

    await folded.locator("summary").tap();
    await folded.getByLabel("Affects version").fill("5.0.0");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("link", { name: /Remove the filter.*5\.0\.0/ })).toBeInViewport();
    await expect(folded.locator("summary")).toBeFocused();
  });

  test("every tab is on the first screen, and in one row from 360 pixels", async ({ page }) => {
    for (const width of [320, 360, 400, 432]) {
      await page.setViewportSize({ width, height: 740 });
      await page.goto("/patterns", { waitUntil: "networkidle" });
      const tabs = page.getByRole("navigation", { name: "Main" }).getByRole("link");
      await expect(tabs.last()).toBeInViewport({ ratio: 1 });
      if (width < 360) continue;
      expect((await tabs.last().boundingBox()).y, `${width}`).toBe((await tabs.first().boundingBox()).y);
    }
  });
});
