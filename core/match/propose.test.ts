import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { signatureSchema } from "../catalog/signature";
import { widget } from "../catalog/testdata/widget";
import { suggestLookalike } from "../editing/suggest-lookalike";
import { conditionProblems } from "../lint/conditions";
import { readInputs } from "../read/read";
import { proposeSignatures } from "./propose";
import { matchSignature } from "./signature";

const CASES = "test/fixtures/cases";
const read = (content: string) => readInputs([{ name: "paste", content }]);
const plan = widget().examples["replaced.txt"]!;
const withLine = (line: string) => plan.replace(/- zone.*/, line);

describe("proposeSignatures", () => {
  it("proposes the shape of what forces a replacement, without its value", () => {
    expect(proposeSignatures(read(plan))).toEqual([
      {
        because: "`zone` goes from a value to null and forces replacement",
        confidence: "high",
        when: { change: { has: { path: "zone", before: { is: "set" }, after: null, forces: true } } },
        type: "acme_widget",
        attribute: "zone",
        symptom: "spurious-replacement",
      },
    ]);
  });

  it("knows a respelling from an everyday edit", () => {
    expect(
      proposeSignatures(read(withLine('~ zone = "North" -> "north" # forces replacement'))),
    ).toMatchObject([{ confidence: "high", when: { change: { has: { differs: "case" } } } }]);
    expect(proposeSignatures(read(widget().examples["moved.txt"]!))).toMatchObject([{ confidence: "low" }]);
  });

  it("keeps an error's own words, and drops names, ids and Terraform's boilerplate", () => {
    const error = `Error: Provider produced inconsistent result after apply

When applying changes to module.shop.acme_widget.secret_name, provider "provider[\\"registry.terraform.io/acme/acme\\"]"
produced an unexpected new value: .rules[0].zone_name: was cty.StringVal("w-81723"), but now null.

This is a bug in the provider, which should be reported in the provider's own issue tracker.
`;
    const [proposal] = proposeSignatures(read(error));
    const text = JSON.stringify(proposal?.when);
    expect(text).toContain("zone_name");
    expect(text).not.toMatch(/secret_name|shop|81723|tracker/);
    const elsewhere = read(
      error.replace("secret_name", "other").replace("[0]", "[3]").replace("w-81723", "x"),
    );
    const signature = { ...proposal!, distinctive: false };
    expect(matchSignature(signature, { resourceTypes: ["acme_widget"] }, elsewhere)).not.toEqual([]);
  });

  it("proposes only valid signatures that stay quiet on their suggested look-alike, for every case", () => {
    const names = readdirSync(CASES).filter((name) => name.endsWith(".txt"));
    const proposals = names.map((name) => proposeSignatures(read(readFileSync(`${CASES}/${name}`, "utf8"))));
    expect(proposals.filter((found) => found.length > 0).length).toBeGreaterThan(names.length * 0.7);
    for (const proposal of proposals.flat()) {
      const { because, confidence, when } = proposal;
      const type = proposal.type ?? "acme_widget";
      const signature = signatureSchema.parse({
        because,
        confidence,
        when,
        matches: ["a"],
        lookalikes: ["b"],
      });
      expect(conditionProblems(widget({ signatures: [signature] }))).toEqual([]);
      expect(
        matchSignature(signature, { resourceTypes: [type] }, read(suggestLookalike(proposal, type))),
      ).toEqual([]);
    }
  });
});
