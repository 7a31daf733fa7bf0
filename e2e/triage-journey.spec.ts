import { readFileSync } from "node:fs";
import { expect, test, type Page } from "@playwright/test";
import { startGitHub } from "../test/github-stand-in";
import { expectAccessible } from "./support/accessibility";
import { button, firstAdminLink, joinWith, openDialog, PASSWORD } from "./support/accounts";
import { fillRequiredFields, markFixed } from "./support/editor";
import { diagnosePaste } from "./support/paste";
import { startPortal } from "./support/portal";

const REPOSITORY = "IBM-Cloud/terraform-provider-ibm";
const KNOWN = "ibm-atracker-target-region-replaced";
const TITLE = "SSH key is replaced when escrow_zone is left out";

/** A made-up bug, so that no bundled record has it. */
function plan(name: string, zone: string) {
  return `Terraform v1.9.8
on linux_amd64
+ provider registry.terraform.io/ibm-cloud/ibm v1.77.1

Terraform will perform the following actions:

  # ibm_is_ssh_key.${name} must be replaced
-/+ resource "ibm_is_ssh_key" "${name}" {
      - escrow_zone = "${zone}" -> null # forces replacement
      ~ id          = "r006-${name}" -> (known after apply)
        name        = "${name}"
    }

Plan: 1 to add, 0 to change, 1 to destroy.
`;
}

async function addThread(page: Page, url: string, title: string) {
  const dialog = await openDialog(page, "Add a thread");
  await dialog.getByLabel("Issue URL").fill(url);
  await dialog.getByLabel("Issue URL").press("Enter");
  await expect(page.getByRole("heading", { name: title, level: 2 })).toBeVisible();
}

test("from first start to a regression report, and all of it again after a restart", async ({ browser }) => {
  test.setTimeout(360_000);
  const github = await startGitHub();
  const portal = await startPortal({ env: { KBA_GITHUB_URL: github.url } });
  const newPage = async () => (await browser.newContext({ baseURL: portal.url })).newPage();
  const [admin, maintainer, visitor] = [await newPage(), await newPage(), await newPage()];

  async function expectAdvice(sentence: string) {
    const diagnosis = await diagnosePaste(visitor, plan("bastion", "eu-de-2"));
    await expect(diagnosis.getByRole("heading", { level: 2 }).first()).toContainText(sentence);
    return diagnosis;
  }

  const atracker = readFileSync("test/fixtures/cases/atracker-replaced.txt", "utf8");
  const duplicate = github.open(REPOSITORY, {
    title: "Audit target wants to be recreated",
    body: "Since the upgrade.",
  });
  github.comment(duplicate, `Same here:\n\n\`\`\`\n${atracker}\`\`\``);
  const configuration = 'resource "ibm_is_ssh_key" "deploy" {\n  name = "deploy"\n}';
  const fresh = github.open(REPOSITORY, {
    title: TITLE,
    body: `\`\`\`hcl\n${configuration}\n\`\`\`\n\n\`\`\`\n${plan("deploy", "us-south-1")}\`\`\``,
  });
  let record = "";

  try {
    await test.step("the printed link makes the first admin", async () => {
      await admin.goto(firstAdminLink(portal));
      await expectAccessible(admin);
      await joinWith(admin, firstAdminLink(portal), { Name: "Admin", Email: "admin@example.test" });
      await visitor.goto(firstAdminLink(portal));
      await expect(visitor.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
    });

    await test.step("the admin invites a maintainer", async () => {
      await admin.getByRole("link", { name: "People" }).click();
      const dialog = await openDialog(admin, "Invite");
      await dialog.getByLabel("Email").fill("maintainer@example.test");
      await dialog.getByLabel("ibm-cloud/ibm").check();
      await expectAccessible(admin);
      await button(admin, "Make the link").click();
      await joinWith(maintainer, await dialog.locator("code").innerText(), { Name: "Maintainer" });
      await expect(maintainer.getByRole("link", { name: "People" })).toHaveCount(0);
    });

    await test.step("the maintainer imports a thread and merges it as a duplicate", async () => {
      await addThread(maintainer, github.urlOf(duplicate), duplicate.title);
      const likely = maintainer.getByRole("list", { name: "Likely duplicates" }).getByRole("link");
      await expect(likely.first()).toHaveAttribute("href", `/issues/${KNOWN}`);
      await expectAccessible(maintainer);
      await maintainer.keyboard.press("1");
      await expect(maintainer.getByText(`Merged: ${duplicate.title}`)).toBeVisible();
    });

    await test.step("another thread becomes a record, which a visitor's paste then matches", async () => {
      await expectAdvice("no record names it");
      await addThread(maintainer, github.urlOf(fresh), TITLE);
      await maintainer.keyboard.press("a");
      await expect(maintainer.getByLabel("Title", { exact: true })).toHaveValue(TITLE);
      await maintainer.getByRole("button", { name: "Use this signature" }).first().click();
      await fillRequiredFields(maintainer);
      await button(maintainer, "Publish").click();
      await maintainer.waitForURL(/records\/local-/);
      record = new URL(maintainer.url()).pathname.split("/").at(-1);
      await maintainer.getByRole("link", { name: "Back to the inbox" }).click();
      await expect(maintainer.getByText("Nothing is waiting")).toBeVisible();
      await expect(await expectAdvice("with no fix known")).toContainText(TITLE);
    });

    await test.step("marking it fixed changes the advice", async () => {
      await maintainer.goto(`/issues/${record}`);
      await maintainer.getByRole("link", { name: "Update status" }).click();
      await markFixed(maintainer, "1.78.0");
      await expectAdvice("fixed in 1.78.0");
    });

    await test.step("a visitor reports a regression, which is public only once it is accepted", async () => {
      await visitor.goto(`/issues/${record}`);
      const dialog = await openDialog(visitor, "Still happens");
      await dialog.getByLabel("Provider version").fill("1.79.0");
      await expectAccessible(visitor);
      await button(visitor, "Send").click();
      await expect(visitor.getByText("flagged as a possible regression")).toBeVisible();
      expect((await (await visitor.request.get(`/api/v1/issues/${record}`)).json()).resolution).toBe("fixed");

      await maintainer.goto("/maintain");
      await expect(maintainer.getByRole("region", { name: "Item" })).toContainText("Possible regression");
      await expect(maintainer.getByText('Adds the event "seen 1.79.0"')).toBeVisible();
      await expectAccessible(maintainer);
      await maintainer.keyboard.press("a");
      await expect(maintainer.getByText(`Accepted: ${TITLE}`)).toBeVisible();
    });

    await test.step("all of it is there after a restart", async () => {
      await portal.restart();
      expect(firstAdminLink(portal)).toBeUndefined();
      await admin.goto("/maintain/people");
      await expect(admin.getByRole("list", { name: "People" })).toContainText("Maintains ibm-cloud/ibm");

      await maintainer.context().clearCookies();
      await maintainer.goto(`/maintain/records/${record}/history`);
      await maintainer.getByLabel("Email").fill("maintainer@example.test");
      await maintainer.getByLabel("Password").fill(PASSWORD);
      await expectAccessible(maintainer);
      await maintainer.getByRole("main").getByRole("button", { name: "Sign in" }).click();
      await expect(maintainer.getByText("Reported on 1.79.0")).toBeVisible();
      await maintainer.goto("/maintain?state=merged");
      await expect(maintainer.getByRole("list", { name: "Items" })).toContainText(duplicate.title);

      await visitor.goto(`/issues/${KNOWN}`);
      await expect(visitor.locator(`a[href="${github.urlOf(duplicate)}"]`)).toBeVisible();
      await expect(await expectAdvice("fixed in 1.78.0")).toContainText(TITLE);
      expect(await (await visitor.request.get(`/api/v1/issues/${record}`)).json()).toMatchObject({
        resolution: "open",
        upstream: { issue: github.urlOf(fresh) },
        versions: [
          { event: "seen", version: "1.77.1" },
          { event: "fixed", version: "1.78.0" },
          { event: "seen", version: "1.79.0", evidence: "report" },
        ],
      });
    });
  } finally {
    await portal.remove();
    await github.close();
  }
});
