import { expect, test, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { button, firstAdminLink, joinWith, openDialog, PASSWORD } from "./support/accounts";
import { startPortal, type TestPortal } from "./support/portal";

const KNOWN = "ibm-atracker-target-region-replaced";

let portal: TestPortal, page: Page;

test.beforeAll(async ({ browser }) => {
  portal = await startPortal();
  page = await (await browser.newContext({ baseURL: portal.url })).newPage();
  await joinWith(page, firstAdminLink(portal), { Name: "Admin", Email: "admin@example.test" });
});

test.afterAll(() => portal.remove());

/** As someone else than the person at the page. */
async function colleague(path, body?) {
  const response = await fetch(`${portal.url}/api/v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${portal.ownerToken()}` },
    body: JSON.stringify(body),
  });
  expect(response.ok, path).toBe(true);
  return response.json();
}

const shown = () => page.getByRole("region", { name: "Item" }).getByRole("heading", { level: 2 });
const command = (name) => page.getByRole("group", { name: "Decide" }).getByRole("button", { name });
const item = (id) => colleague(`inbox/${id}`);
const states = (ids) => Promise.all(ids.map(async (id) => (await item(id)).state));

/** Opens an inbox that shows three new items, "NAME 1" to "NAME 3". */
async function inboxOf(name) {
  const ids = [];
  for (const number of [1, 2, 3]) {
    const thread = { title: `${name} ${number}`, text: "It fails.", provider: "ibm-cloud/ibm" };
    ids.push((await colleague("inbox", thread)).id);
  }
  await page.goto(`/maintain?q=${name}`);
  await expect(shown()).toHaveText(`${name} 1`);
  return ids;
}

test("a double click, or an Enter that is held down, decides one item", async () => {
  const ids = await inboxOf("Twice");
  await command("Dismiss").dblclick({ delay: 60 });
  await expect(page.getByText("Dismissed: Twice 1")).toBeVisible();
  await expect(shown()).toHaveText("Twice 2");
  await command("Dismiss").focus();
  for (let repeat = 0; repeat < 3; repeat += 1) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.getByText("Dismissed: Twice 2")).toBeVisible();
  await expect(shown()).toHaveText("Twice 3");
  expect(await states(ids)).toEqual(["dismissed", "dismissed", "open"]);
});

test("u undoes the last action, whatever it was, and then the one before", async () => {
  const ids = await inboxOf("Last");
  await page.keyboard.type("ds\n");
  await expect(page.getByText("Assigned: Last 2")).toBeVisible();
  await page.keyboard.press("u");
  await expect(page.getByText("Undone: Last 2")).toBeVisible();
  expect([(await item(ids[1])).assignee, await states(ids)]).toEqual([null, ["dismissed", "open", "open"]]);
  await page.keyboard.press("u");
  await expect(shown()).toHaveText("Last 1");
  expect(await states(ids)).toEqual(["open", "open", "open"]);
});

test("Undo leaves alone what a colleague has decided since", async () => {
  const [id] = await inboxOf("Since");
  await page.keyboard.press("d");
  await expect(page.getByText("Dismissed: Since 1")).toBeVisible();
  await colleague("inbox/decisions", { decision: "reopen", items: [id] });
  await colleague("inbox/decisions", { decision: "merge", items: [id], into: KNOWN });
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText(/Nothing was changed.*has decided "Since 1" since/)).toBeVisible();
  expect(await states([id])).toEqual(["merged"]);
});

async function signInAgain() {
  const prompt = page.getByRole("dialog", { name: "Your sign-in has ended" });
  await expect(prompt).toBeVisible();
  await expect(page.getByText(/API token/)).toHaveCount(0);
  await expectAccessible(page);
  const opened = page.context().waitForEvent("page");
  await prompt.getByRole("link", { name: /^Sign in/ }).click();
  const tab = await opened;
  await tab.getByLabel("Email").fill("admin@example.test");
  await tab.getByLabel("Password").fill(PASSWORD);
  await tab.getByRole("main").getByRole("button", { name: "Sign in" }).click();
  await expect(tab.getByRole("heading", { name: "Inbox", level: 1 })).toBeVisible();
  await tab.close();
  await expect(prompt).toBeHidden();
}

test("the reason for Not a bug reaches the reply, even across an ended sign-in", async () => {
  const [id] = await inboxOf("Reason");
  await command("Not a bug").click();
  await page.getByLabel("Reason (optional)").fill("The account's quota is used up.");
  await expectAccessible(page);
  await page.context().clearCookies();
  await button(page, "Close as not a bug").click();
  await signInAgain();
  await button(page, "Try again").click();
  await expect(page.getByText("Closed as not a bug: Reason 1")).toBeVisible();
  expect((await item(id)).reply).toContain("The account's quota is used up.");
});

test("an ended sign-in loses nothing that was typed in the editor", async () => {
  await page.goto(`/maintain/records/${KNOWN}`, { waitUntil: "networkidle" });
  await page.context().clearCookies();
  const title = "A target is replaced because its region goes to null";
  await page.getByLabel("Title", { exact: true }).fill(title);
  await signInAgain();
  await page.getByRole("button", { name: /^Publish/ }).click();
  await expect.poll(async () => (await colleague(`issues/${KNOWN}`)).title).toBe(title);
});

test("feedback starts from the version that was checked, and an unknown release is queried", async () => {
  const versions = async () =>
    (await colleague("inbox?kind=still-happens")).items.map((each) => each.version);
  await page.goto(`/issues/${KNOWN}`, { waitUntil: "networkidle" });
  await page.getByLabel("Your version").fill("v1.77.1");
  await button(page, "Check").click();
  await expect(page.getByText("1.77.1 is affected")).toBeVisible();
  const version = (await openDialog(page, "Still happens")).getByLabel("Provider version");
  await expect(version).toHaveValue("1.77.1");
  await version.fill("99.0.0");
  await button(page, "Send").dblclick({ delay: 60 });
  await expect(page.getByText("99.0.0 is not a release that the catalog knows")).toBeVisible();
  expect(await versions()).toEqual([]);
  await button(page, "Send").click();
  await expect(page.getByText("Thank you")).toBeVisible();
  expect(await versions()).toEqual(["99.0.0"]);
});
