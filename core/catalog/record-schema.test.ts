import { format, resolveConfig } from "prettier";
import { expect, it } from "vitest";
import { z } from "zod";
import { recordFileSchema } from "./record";

it("has a current JSON Schema for editors (run this test with -u to write it)", async () => {
  const file = "content/record.schema.json";
  const schema = { ...z.toJSONSchema(recordFileSchema, { io: "input" }), title: "Known Before Apply record" };
  const text = await format(JSON.stringify(schema), { ...(await resolveConfig(file)), parser: "json" });
  await expect(text).toMatchFileSnapshot(`../../${file}`);
});
