import { chmodSync, copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { ordinaryUser } from "../../test/ordinary-user";
import { cleanEnvironment } from "../support/portal";
import { addRelease, PLAN, PLAN_FILE, run, statusOf, test } from "./fixtures";

async function npm(args: string[], cwd: string) {
  const result = await run("npm", args, { cwd });
  expect(result.code, result.stderr).toBe(0);
}

test("the tarball, installed elsewhere, diagnoses and serves on both databases", async ({
  folder,
  newPortal,
  postgres,
}) => {
  test.setTimeout(900_000);
  await npm(["pack", "--pack-destination", folder], ".");
  const [tarball] = readdirSync(folder);
  writeFileSync(path.join(folder, "package.json"), "{}");
  await npm(["install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`], folder);
  chmodSync(folder, 0o755);
  copyFileSync(PLAN_FILE, path.join(folder, "plan.txt"));
  copyFileSync("core/catalog/testdata/widget/main.tf", path.join(folder, "main.tf"));
  const bin = path.join(folder, "node_modules/.bin/kba");

  // Under root the second run is by a user who cannot write to the package.
  for (const [user, DATABASE_URL] of [
    [{}, postgres.url],
    [ordinaryUser(), ""],
  ] as const) {
    const home = path.join(folder, DATABASE_URL ? "first-home" : "second-home");
    mkdirSync(home);
    chmodSync(home, 0o777);
    const spawn = { ...user, cwd: folder };
    const env = { ...cleanEnvironment(), HOME: home };
    const diagnosis = await run(bin, ["diagnose", "plan.txt", "main.tf"], { ...spawn, env });
    expect(diagnosis).toMatchObject({ code: 2, stdout: expect.stringContaining("1.78.0") });

    const portal = await newPortal({
      bin,
      spawn,
      dataDir: path.join(home, "data"),
      env: { DATABASE_URL, HOME: home },
    });
    await portal.start();
    const report = await (
      await fetch(`${portal.url}/api/v1/diagnose`, { method: "POST", body: PLAN })
    ).json();
    const page = await (await fetch(report.findings[0].issue.url)).text();
    expect(page).toContain("ibm_atracker_target");
    const [asset] = /\/_next\/static\/[^"]+\.js/.exec(page);
    for (const route of [
      "/",
      asset,
      "/issues?q=subnet",
      "/sign-in",
      "/api/v1/issues?q=subnet",
      "/api/v1/openapi.json",
    ]) {
      expect(await statusOf(portal.url + route), route).toBe(200);
    }
    expect(await addRelease(portal, "99.0.0")).toBe(200);
    expect(await portal.stop()).toBe(0);
    expect(portal.stderr()).not.toMatch(/"level":"(error|warn)"/);
  }
});
