import fc from "fast-check";
import { expect, it } from "vitest";
import { narrow, plansNeeded } from "./narrow";
import { releasesBetween } from "./releases-between";

it("ends on the nearest releases that can be tried, in the plans that it announced", async () => {
  const cases = [fc.array(fc.boolean(), { maxLength: 40 }), fc.nat(40), fc.boolean()] as const;
  await fc.assert(
    fc.asyncProperty(...cases, async (broken, place, anyBroken) => {
      const isSkipped = (version) => anyBroken && broken[Number(version)];
      const between = broken.map((_, index) => String(index));
      const firstBad = Math.min(place, between.length);
      const tried = [];
      const found = await narrow({ good: "start", bad: "end" }, between, async (version) => {
        tried.push(version);
        const outcome = isSkipped(version) ? "skipped" : Number(version) < firstBad ? "good" : "bad";
        return { version, outcome, reason: "" };
      });
      expect(found).toEqual({
        good: between.slice(0, firstBad).findLast((version) => !isSkipped(version)) ?? "start",
        bad: between.slice(firstBad).find((version) => !isSkipped(version)) ?? "end",
      });
      expect(2 + tried.filter((version) => !isSkipped(version)).length).toBeLessThanOrEqual(
        plansNeeded(between.length),
      );
    }),
    { seed: 15, numRuns: 500 },
  );
});

it("goes by version, in either direction, and leaves prereleases out", () => {
  const releases = ["1.10.0", "1.2.0", "1.3.0-beta0", "1.9.0", "2.0.0", "1.2.0", "1.0.0"];
  expect(releasesBetween(releases, "1.0.0", "2.0.0")).toEqual(["1.2.0", "1.9.0", "1.10.0"]);
  expect(releasesBetween(releases, "1.10.0", "1.1.0")).toEqual(["1.9.0", "1.2.0"]);
});
