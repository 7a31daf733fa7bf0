import { beforeAll, expect, it } from "vitest";
import { acme, widget } from "@/core/catalog/testdata/widget";
import { anyone } from "@/test/api";
import { describeOnBothDatabases } from "@/test/databases";
import { seedCatalog } from "@/test/seed-catalog";
import { events } from "@/test/version-events";
import { viewResource } from "./view-resource";

const records = [
  widget({
    id: "old",
    severity: "noise",
    resolution: "fixed",
    versions: events("introduced 1.0.0", "fixed 1.2.0"),
  }),
  widget({ id: "new", resolution: "fixed", versions: events("introduced 1.2.0", "fixed 1.10.0") }),
  widget({
    id: "lasting",
    resourceTypes: ["acme_*"],
    severity: "noise",
    versions: events("introduced 1.0.0", "seen 1.3.0"),
  }),
  widget({ id: "vague", versions: [] }),
  widget({ id: "gadget", resourceTypes: ["acme_gadget"], versions: events("introduced 1.3.0") }),
  widget({ id: "retracted", resolution: "withdrawn" }),
];

const upgrade = async (query: string) => (await anyone(`GET /api/v1/upgrade?${query}`)).body;

describeOnBothDatabases(
  "release advice",
  () => {
    beforeAll(() => seedCatalog({ providers: [acme], records }));

    it("sorts the records of the types in use, and recommends a release past the bad ones", async () => {
      expect(await upgrade("provider=Acme/acme&from=v1.1.0&to=1.2.0&resource=acme_widget")).toMatchObject({
        fixed: [{ id: "old", fixedIn: "1.2.0" }],
        introduced: [{ id: "new", fixedIn: "1.10.0", url: expect.stringContaining("/issues/new") }],
        remaining: [{ id: "lasting" }],
        unknown: [{ id: "vague" }],
        recommended: "1.10.0",
        brings: [],
        constraint: ">= 1.10.0, < 2.0.0",
        basis: { records: 4, latestRelease: "1.10.0" },
        warnings: [],
      });
    });

    it("goes by default to the newest release that brings nothing, and names what no release avoids", async () => {
      expect(await upgrade("provider=acme&from=1.1.0&resource=acme_widget")).toMatchObject({ to: "1.10.0" });
      expect(await upgrade("provider=acme&from=1.1.0")).toMatchObject({ to: "1.1.0", verdict: "stay" });
      expect(await upgrade("provider=acme&from=1.1.0&to=1.10.0")).toMatchObject({
        brings: [{ id: "gadget" }],
      });
    });

    it("warns of a release that it does not know, a downgrade and another provider's type", async () => {
      const { warnings, basis } = await upgrade("provider=acme&from=1.4.0&to=1.0.0&resource=aws_vpc");
      expect(warnings).toEqual([
        expect.stringContaining("1.4.0 is not"),
        expect.stringContaining("downgrade"),
        expect.stringContaining("aws_vpc"),
      ]);
      expect(basis.records).toBe(0);
    });

    it.each([
      ["provider=acme&from=1.1", 400, "from"],
      ["from=1.1.0", 400, "provider"],
      ["provider=no/such&from=1.1.0", 404, "no/such"],
    ])("refuses %s", async (query, status, cause) => {
      expect(await upgrade(query)).toMatchObject({ status, detail: expect.stringContaining(cause) });
    });

    it("holds back a destructive release only from those who do not have its bug yet", async () => {
      const rules = async (query: string) =>
        (await anyone(`GET /api/v1/renovate.json?${query}`)).body.packageRules
          .filter((rule) => rule.matchCurrentVersion.startsWith(">="))
          .map((rule: Record<string, string>) => [rule.matchCurrentVersion, rule.allowedVersions]);
      expect(await rules("resource=acme_widget")).toEqual([
        [">= 1.0.0, <= 1.1.0", "!/^(1\\.2\\.0|1\\.3\\.0)$/"],
      ]);
      expect(await rules("provider=acme/acme")).toEqual([
        [">= 1.0.0, <= 1.1.0", "< 1.2.0"],
        [">= 1.2.0, <= 1.2.0", "< 1.3.0"],
      ]);
    });

    it("lists providers with their counts", async () => {
      expect((await anyone("GET /api/v1/providers")).body.items).toMatchObject([
        { source: "acme/acme", latest: { version: "1.10.0" }, records: 5, unfixed: 3 },
      ]);
    });

    it("gives a resource type its own records, and the provider-wide ones apart", async () => {
      expect(await viewResource("acme_gadget")).toMatchObject({
        records: [{ id: "gadget" }],
        providerWide: [{ id: "lasting" }],
      });
      expect(await viewResource("nobody_thing")).toBeNull();
    });
  },
  { keepRows: true },
);
