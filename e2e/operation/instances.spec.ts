import { expect } from "@playwright/test";
import { addRelease, releasesOf, statusOf, test } from "./fixtures";

test("instances on one Postgres start together, see each other's edits and share the rate limit", async ({
  newPortal,
  postgres,
}) => {
  const env = {
    DATABASE_URL: postgres.url,
    KBA_SECRET: "a secret that both instances are given",
    KBA_RATE_LIMIT: "10",
    KBA_TRUSTED_PROXIES: "1",
  };
  const [one, two] = await Promise.all([newPortal({ env }), newPortal({ env })]);
  await Promise.all([one.start(), two.start()]);
  expect((one.stdout() + two.stdout()).match(/Records added/g)).toHaveLength(1);

  expect(await releasesOf(two)).not.toContain("99.0.0");
  expect(await addRelease(one, "99.0.0")).toBe(200);
  expect(await releasesOf(two)).toContain("99.0.0");

  const statuses = [];
  for (let count = 0; count < 12; count += 1) {
    const headers = {
      "x-forwarded-for": `forged-${count}, 198.51.100.7`,
      "x-kba-client-address": `forged-${count}`,
    };
    statuses.push(await statusOf(`${[one, two][count % 2].url}/api/v1/catalog?index=1`, { headers }));
  }
  expect(statuses).toEqual([...Array(10).fill(200), 429, 429]);
  expect(await Promise.all([one.stop(), two.stop()])).toEqual([0, 0]);
});
