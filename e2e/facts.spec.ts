import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { button, firstAdminLink, joinWith, openDialog } from "./support/accounts";
import { startPortal } from "./support/portal";

const ERROR = `Error: Unsupported argument

  on main.tf line 2, in resource "aws_eip" "web":
   2:   vpc = true

An argument named "vpc" is not expected here.
`;

test("an error, a search and a release's page all lead to the release that removed an argument", async ({
  page,
}) => {
  await page.goto("/", { waitUntil: "networkidle" });
  await page.getByLabel("Paste", { exact: true }).fill(ERROR);
  await button(page, "Diagnose").click();
  await expect(page.getByRole("article").first()).toContainText(
    /vpc of aws_eip was removed in 6\.0\.0.*Schema, by a rule/,
  );
  await expectAccessible(page);

  await page.goto("/issues?q=aws_eip+vpc");
  await page
    .getByRole("row", { name: /aws_eip ?\.vpc was removed/ })
    .getByRole("link", { name: "6.0.0" })
    .click();
  await expect(page.locator("#removed")).toContainText("aws_eip.vpc");
  await page.locator("#added").getByRole("link", { name: "Next" }).click();
  await expect(page.locator("#added")).toContainText("51 to 100 of");
  await expect(page.getByRole("button", { name: /Hide/ })).toHaveCount(0);
  await expectAccessible(page);
});

test("a maintainer hides a wrong fact from every answer, and restores it", async ({ page, request }) => {
  const portal = await startPortal();
  const isExplained = async () => {
    const { findings } = await (await request.post(`${portal.url}/api/v1/diagnose`, { data: ERROR })).json();
    return findings.some(({ schemaChange }) => schemaChange?.change === "removed");
  };
  try {
    await joinWith(page, firstAdminLink(portal), { Email: "admin@example.test", Name: "Admin" });
    await page.goto(`${portal.url}/resources/aws_eip`);
    expect(await isExplained()).toBe(true);
    const dialog = await openDialog(page, "Hide the fact on vpc in 6.0.0");
    await dialog.getByLabel("What is wrong with it").fill("Our build still has it.");
    await dialog.getByRole("button", { name: "Hide", exact: true }).click();
    await expect(page.getByRole("row", { name: /vpc Hidden/ })).toBeVisible();
    expect(await isExplained()).toBe(false);
    expect(await (await request.get(`${portal.url}/resources/aws_eip`)).text()).not.toContain("Our build");

    await expect(await openDialog(page, "Restore the fact on vpc in 6.0.0")).toContainText(
      "Our build still has it.",
    );
    await page.getByRole("dialog").getByRole("button", { name: "Restore", exact: true }).click();
    await expect.poll(isExplained).toBe(true);
  } finally {
    await portal.remove();
  }
});

const CRASH = readFileSync("test/fixtures/crash-without-record.txt", "utf8");

test("a crash names its fix, and a maintainer starts a record from it in the inbox", async ({
  page,
  request,
}) => {
  const portal = await startPortal();
  try {
    await page.goto(portal.url, { waitUntil: "networkidle" });
    await page.getByLabel("Paste", { exact: true }).fill(CRASH);
    await button(page, "Diagnose").click();
    await expect(
      page.getByRole("heading", {
        level: 2,
        name: "3.107.0 fixed a crash in this function. You have 3.106.1.",
      }),
    ).toBeVisible();
    await expect(page.getByRole("link", { name: "Read the fix" }).first()).toHaveAttribute(
      "href",
      /\/pull\/\d+$/,
    );
    await expect(
      page.getByText(/On hashicorp\/azurerm the catalog holds \d+ records, [\d,]+ fixes up to/),
    ).toBeVisible();
    await expectAccessible(page);

    await expect(
      await request.post(`${portal.url}/api/v1/reports`, { data: { kind: "report", text: CRASH } }),
    ).toBeOK();
    await joinWith(page, firstAdminLink(portal), { Email: "admin@example.test", Name: "Admin" });
    await page.getByRole("link", { name: "Start a record from the fix in 3.107.0" }).click();
    await expect(page.getByLabel("Resource types")).toHaveValue("azurerm_api_management_named_value");
    await expect(page.getByLabel("Pull request")).toHaveValue(/^\d+$/);
  } finally {
    await portal.remove();
  }
});
