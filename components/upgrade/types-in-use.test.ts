import { expect, it } from "vitest";
import { acme } from "@/core/catalog/testdata/widget";
import { read } from "@/test/plan-fixtures";
import { typesInUse } from "./types-in-use";

it.each([
  ["registry.terraform.io/acme/acme", "1.2.0"],
  ["registry.opentofu.org/acme/acme-beta", "1.2.0"],
  ["registry.terraform.io/terraform-providers/acme", "1.2.0"],
  ["registry.terraform.io/stranger/acme", null],
])("reads the locked version of %s as a diagnosis does", (address, version) => {
  const seen = read(
    `provider "${address}" {\n  version = "1.2.0"\n  hashes = [\n    "h1:abc=",\n  ]\n}\n`,
    'resource "acme_widget" "main" {\n  zone = "a"\n}\n',
  );
  expect(typesInUse(seen, [acme])).toEqual([{ source: "acme/acme", types: ["acme_widget"], version }]);
});
