import { expect, test } from "vitest";
import { parseConstraint, satisfies } from "./constraint";

test.each([
  ["~> 1.76", "1.99.0", true],
  ["~> 1.76", "2.0.0", false],
  ["~> 1.76.0", "1.77.0", false],
  ["~> 1", "1.9.0", true],
  ["~> 1", "2.0.0", false],
  ["1.77", "1.77.0", true],
  ["1.77", "1.77.1", false],
  ["> 1.77", "1.77.1", true],
  ["<= 1.77", "1.77.1", false],
  [">=1.70, != 1.77.1", "1.77.1", false],
  [">=1.70, != 1.77.1", "1.77.2", true],
  [">= 1.77.0-beta0", "1.77.0-beta0", false],
  ["1.77.0-beta0, >= 1.70", "1.77.0-beta0", true],
])("%s and %s: %s", (text, version, expected) => {
  expect(satisfies(version, parseConstraint(text))).toBe(expected);
});

test.each(["^1.2.0", "v1.2.0", "1.0 || 2.0", "1.x", "", ">= 1.0 < 2.0"])("%j is refused", (text) => {
  expect(parseConstraint(text)).toBeNull();
});
