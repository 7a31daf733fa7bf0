import { expect, type Page } from "@playwright/test";

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

/** Fills in whatever a new record needs and does not have yet. */
export async function fillRequiredFields(page: Page, type = "ibm_is_ssh_key") {
  const required = {
    Summary: "The resource is planned for **replacement** although nothing changed.",
    Configuration: `resource "${type}" "main" {\n  name = "main"\n}\n`,
    "What to do": "Apply, then plan again.",
    Expected: "No changes.",
    Actual: "A replacement.",
  };
  for (const [label, text] of Object.entries(required)) {
    if ((await field(page, label).inputValue()) === "") await field(page, label).fill(text);
  }
}

/** On a record's status page. */
export async function markFixed(page: Page, version: string) {
  await page.waitForURL(/\/status$/);
  await field(page, "Resolution").selectOption("fixed");
  await field(page, "Release").selectOption(version);
  await expect(page.getByRole("heading", { name: "Releases after saving" })).toBeVisible();
  await page.getByRole("button", { name: "Save status" }).click();
  await expect(page.getByText("Saved as revision")).toBeVisible();
}
