import { expect, it } from "vitest";
import { returnPath } from "./return-path";

it("keeps a path in the portal", () => {
  expect(returnPath("/maintain/records/new?item=1")).toBe("/maintain/records/new?item=1");
});

it.each([
  undefined,
  ["/a"],
  "https://other.test",
  "//other.test",
  "/\\other.test",
  "/\t/other.test",
  "/.//other.test",
  "javascript:1",
])("goes to the inbox instead of %j", (wanted) => expect(returnPath(wanted)).toBe("/maintain"));
