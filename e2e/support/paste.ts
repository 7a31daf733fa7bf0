import { expect, type Page } from "@playwright/test";

/** Diagnoses on the home page. What is typed before its script has started is lost, so it is typed again. */
export async function diagnosePaste(page: Page, text: string) {
  await page.goto("/");
  await expect(async () => {
    await page.getByLabel("Paste", { exact: true }).fill("");
    await page.getByLabel("Paste", { exact: true }).fill(text);
    await page.getByRole("button", { name: "Diagnose", exact: true }).click({ timeout: 5000 });
  }).toPass({ timeout: 30_000 });
  return page.getByRole("region", { name: "Diagnosis" });
}
