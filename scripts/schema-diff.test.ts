import { expect, it } from "vitest";
import { schemaDiff } from "./schema-diff";

it("finds that the migrations build the schema; if not, run `npm run migration -- NAME`", async () => {
  expect(await schemaDiff()).toBe("");
}, 180_000);
