import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { bundledSource } from "@/test/bundled-source";
import { proposeSignatures } from "../match/propose";
import { matchSignature } from "../match/signature";
import { readInputs } from "../read/read";
import { redactExample } from "./redact-example";

const CASES = "test/fixtures/cases";
const redact = (paste: string) => redactExample(paste, bundledSource);
const read = (content: string) => readInputs([{ name: "paste", content }]);

it("keeps no name or value, from any part of a paste", async () => {
  const paste = `Our secretteam saw this.

resource "acme_widget" "secretname" {
  token = "secret-token" # secretcomment
  tags  = { secretkey = "x" }
}

  # module.secretmodule.acme_widget.secretname["secretindex"] will be updated in-place
  ~ resource "acme_widget" "secretname" {
      ~ url = "https://secrethost.example/a" -> "https://secrethost.example/a/"
      ~ pin = 8675309 -> 8675310
    }

Error: zone_name of "secret_zone" is gone at https://secrethost.example/8675309

goroutine 7 [running]:
example.test/terraform-provider-acme/widget.update(0x8675309)
\t/home/secretuser/go/widget.go:12 +0x1
`;
  const example = await redact(paste);
  expect(example).not.toMatch(/secret|86753/);
  expect(example).toContain("zone_name");
  expect(example).toContain("widget.update");
});

it("leaves out a change that only follows from another", async () => {
  const example = await redact(readFileSync(`${CASES}/atracker-replaced.txt`, "utf8"));
  expect(read(example).changes.map(({ type }) => type)).toEqual(["ibm_atracker_target"]);
});

it("leads to a signature that matches the paste as it was, for nearly every case", async () => {
  const pastes = readdirSync(CASES)
    .filter((name) => name.endsWith(".txt"))
    .map((name) => [name, readFileSync(`${CASES}/${name}`, "utf8")] as const);
  const proposed = [];
  for (const [name, paste] of pastes) {
    const [best] = proposeSignatures(read(await redact(paste)));
    if (best) proposed.push({ name, paste, best });
  }
  const missed = proposed.filter(
    ({ paste, best }) =>
      matchSignature({ ...best, distinctive: false }, { resourceTypes: [best.type ?? "*"] }, read(paste))
        .length === 0,
  );
  expect(missed.map(({ name }) => name)).toEqual([]);
  expect(proposed.length).toBeGreaterThan(pastes.length * 0.7);
});
