import { expect, it } from "vitest";
import { bundledCatalog } from "@/test/bundled-catalog";
import { parseCatalog } from "./parse-catalog";

it("keeps all of a catalog, so that a diagnosis finds the same after kba update", () => {
  expect(parseCatalog(JSON.stringify(bundledCatalog), "catalog.json")).toEqual(bundledCatalog);
});
