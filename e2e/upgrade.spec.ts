import { expect, test } from "@playwright/test";

const configuration = `resource "ibm_code_engine_app" "payroll" {\n  name = "hunter2"\n}\nresource "aws_vpc" "payroll" {}\n`;
const lockFile = `provider "registry.terraform.io/ibm-cloud/ibm" {\n  version = "1.63.0"\n}\n`;
const file = (name: string, buffer: Buffer) => ({ name, mimeType: "text/plain", buffer });

test("types and version come from files that never leave the page", async ({ page, context }) => {
  const sent: string[] = [];
  context.on("request", (request) => sent.push(request.url() + (request.postData() ?? "")));
  await page.goto("/upgrade?provider=ibm-cloud/ibm", { waitUntil: "networkidle" });
  await page
    .getByLabel("Take them from files")
    .setInputFiles([
      file("main.tf", Buffer.from(`\uFEFF${configuration.replaceAll("\n", "\r\n")}`, "utf16le")),
      file(".terraform.lock.hcl", Buffer.from(lockFile)),
    ]);
  await expect(page.getByLabel("Resource types")).toHaveValue("ibm_code_engine_app");
  await expect(page.getByLabel("From", { exact: true })).toHaveValue("1.63.0");

  await page.getByLabel("To", { exact: true }).fill("1.76.0");
  await page.getByRole("button", { name: "Check the upgrade" }).click();
  await expect(page.getByText("Recommended: 1.77.0.")).toBeVisible();
  await expect(
    page.locator('#fixed a[href^="/issues/ibm-code-engine-app-injected-variables"]'),
  ).toBeVisible();
  await expect(page.locator('#introduced a[href^="/issues/ibm-code-engine-app-update-crash"]')).toBeVisible();
  expect(sent.join()).not.toMatch(/payroll|hunter2/);

  await page.getByLabel("Provider", { exact: true }).selectOption("hashicorp/aws");
  await expect(page.getByLabel("Resource types")).toHaveValue("aws_vpc");
});

test("a dropped file is read, and one that is not Terraform's loses nothing", async ({ page }) => {
  await page.goto("/upgrade?provider=ibm-cloud/ibm", { waitUntil: "networkidle" });
  const types = page.getByLabel("Resource types");
  const drop = async (text: string) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "dropped.txt"));
      return transfer;
    }, text);
    await types.dispatchEvent("drop", { dataTransfer });
  };
  await drop(configuration);
  await expect(types).toHaveValue("ibm_code_engine_app");
  await drop("Eggs, milk and flour.");
  await expect(page.locator("form").getByRole("alert")).toContainText(/Terraform|resource type/);
  await expect(types).toHaveValue("ibm_code_engine_app");
});

test("an empty answer says what it rests on, and never that the upgrade is safe", async ({ page }) => {
  await page.goto("/upgrade?provider=ibm-cloud/ibm&from=1.78.0&to=1.79.0&resource=ibm_atracker_target");
  await expect(page.getByText(/This rests on \d+ records? and on releases up to \d/)).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("safe");
});

test("a version that is not whole is named, and what was typed stays", async ({ page }) => {
  await page.goto("/upgrade?provider=ibm-cloud/ibm&from=1.63&resource=ibm_a,+ibm_b");
  await expect(page.getByText("from: must be a whole version")).toBeVisible();
  await expect(page.getByLabel("Resource types")).toHaveValue("ibm_a\nibm_b");
});
