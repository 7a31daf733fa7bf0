import { expect, it } from "vitest";
import { readReleaseList } from "./release-list";

it.each([
  "1.0.0 2025-01-02\n1.1.0-beta0",
  "\uFEFFversion\tdate\r\nv1.0.0\t2025-01-02\r\n\r\nv1.1.0-beta0\t\r\n",
  '"1.0.0";"2025-01-02"\n 1.1.0-beta0,',
])("reads %j", (text) => {
  expect(readReleaseList(text)).toEqual([
    { version: "1.0.0", date: "2025-01-02" },
    { version: "1.1.0-beta0", date: null },
  ]);
});

it.each([
  ["1.0.0\n1.10", 'Line 2: "1.10" is not a whole version'],
  ["1.0.0 01/02/2025", "Line 1: give one version a line"],
  ["1.0.0, 1.1.0", "Line 1: give one version a line"],
  ["1.0.0\n1.1.0 2025-02-30", "Line 2: give one version a line"],
])("refuses %j and says why", (text, message) => {
  expect(() => readReleaseList(text)).toThrow(message);
});
