import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cutCatalog, memorySource } from "@/server/bundle/cut-parts";
import { bundledCatalog } from "@/test/bundled-catalog";
import { caseFile, FIXTURES, read } from "@/test/plan-fixtures";
import { planned } from "@/test/plan-text";
import { isHint } from "../answer/outline";
import { settleEdits } from "../answer/own-edits";
import { catalogForPaste } from "../parts/catalog-for-paste";
import { diagnose } from "../report/diagnose";
import { fromFragment, toFragment } from "./fragment";
import { openShared } from "./open-shared";
import { shareAnswer } from "./share-answer";

const source = memorySource(cutCatalog(bundledCatalog));
const REPLACED = caseFile("atracker-replaced.txt");
const CRASH = readFileSync(`${FIXTURES}/crash-without-record.txt`, "utf8");
const REMOVED = `Error: Unsupported argument

  on main.tf line 2, in resource "aws_eip" "web":
   2:   vpc = true

An argument named "vpc" is not expected here.
`;

async function share(paste: string, versions = {}) {
  const observations = read(paste);
  const catalog = await catalogForPaste(source, observations, Object.keys(versions));
  const report = settleEdits(diagnose(observations, catalog, { versions }), observations, {});
  return { report, shared: shareAnswer(report, catalog) };
}
const open = (shared: unknown) => openShared(toFragment(shared), source);
const gist = ({ kind, blame, confidence, issue, guide, releaseNote, schemaChange }) => [
  [kind, blame, confidence],
  [issue?.id, issue?.status, issue?.fixedIn, guide?.id, releaseNote?.url, schemaChange?.version],
];

test("a link opens with the findings that the paste got, of every kind", async () => {
  const cases = readdirSync(`${FIXTURES}/cases`).filter((name) => name.endsWith(".txt"));
  const kinds = new Set();
  for (const paste of [CRASH, REMOVED, caseFile("guides/cycle.txt"), ...cases.map(caseFile)]) {
    const { report, shared } = await share(paste);
    const opened = (await open(shared))!;
    const told = opened.findings.map(({ finding }) => finding).filter((finding) => !isHint(finding));
    expect(told.map(gist)).toEqual(report.findings.filter((finding) => !isHint(finding)).map(gist));
    expect(opened.unknownFindings).toBe(0);
    for (const { kind } of told) kinds.add(kind);
  }
  expect([...kinds].sort()).toEqual(["guide", "known-issue", "pattern", "release-note", "schema-change"]);
});

test("a link gives the release to move to, and what is destroyed for no known reason", async () => {
  const database = planned("aws_db_instance.prod", "replace", '~ engine = "a" -> "b" # forces replacement');
  const { shared } = await share(database + REPLACED, { "ibm-cloud/ibm": "1.77.1" });
  const { findings, losses } = (await open(shared))!;
  expect(findings[0]!.finding.issue).toMatchObject({ status: "affected", upgradeTo: "1.78.0" });
  expect(losses).toEqual([{ type: "aws_db_instance", resources: 1 }]);
});

test("a link gives the note of the fix", async () => {
  const paste = readFileSync(
    "content/issues/ibm/ibm-database-key-protect-replaced/examples/replaced.txt",
    "utf8",
  );
  const { findings } = (await open((await share(paste, { "ibm-cloud/ibm": "1.72.1" })).shared))!;
  expect(findings[0]!.finding.issue!.fixNotes).toEqual([
    { version: "1.73.0", note: expect.stringContaining("Keep ignoring") },
  ]);
});

test("a link holds no name, key or value that the user wrote", async () => {
  const paste = [
    REPLACED.replaceAll("module.audit", 'module.canary["canary"]').replace(
      /archive|harbor|jp-tok/g,
      "canary",
    ),
    planned("canary_vault.canary", "replace", '~ canary = "canary" -> "canary2" # forces replacement'),
  ].join("\n");
  const { report, shared } = await share(paste, { "ibm-cloud/ibm": "1.77.1-canary" });
  expect(report.findings[0]!.addresses.join()).toContain("canary");
  expect(shared.findings[0]!.of.kind).toBe("known-issue");
  expect(JSON.stringify(shared)).not.toContain("canary");
});

function stringPaths(value: unknown, path: string[] = []): string[][] {
  if (typeof value === "string") return [path];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => stringPaths(child, [...path, key]));
}

test("no text that is put into a link reaches its reader", async () => {
  let opened = 0;
  for (const paste of [REPLACED, CRASH, REMOVED, caseFile("guides/cycle.txt")]) {
    const { shared } = await share(paste, { "ibm-cloud/ibm": "1.77.1" });
    shared.losses.push({ type: "aws_vpc", resources: 1 });
    for (const path of stringPaths(shared)) {
      for (const words of ["[forged](https://forged.test)", "aws_forged", "1.0.0-forged", "1.800.5550100"]) {
        const forged = structuredClone(shared);
        const owner = path.slice(0, -1).reduce((node, key) => node[key], forged);
        Object.assign(owner, { [path.at(-1)!]: words, title: words, url: words, reason: words });
        const answer = await open(forged);
        if (answer) opened += 1;
        expect(JSON.stringify({ ...answer, catalog: null })).not.toMatch(/forged|5550100/);
      }
    }
  }
  expect(opened).toBeGreaterThan(20);
});

test("a link cannot move a guide's blame to the provider", async () => {
  const { shared } = await share(caseFile("guides/cycle.txt"));
  shared.findings[0]!.blame = "provider";
  expect((await open(shared))!.findings[0]!.finding.blame).toBe("configuration");
});

test("a finding that the catalog lacks is counted, not shown", async () => {
  const { shared } = await share(caseFile("guides/cycle.txt"));
  shared.findings = [{ ...shared.findings[0]!, of: { kind: "guide", id: "constructor" } }];
  expect(await open(shared)).toMatchObject({ findings: [], unknownFindings: 1 });
});

test("a link that is cut short or changed never opens as another answer", async () => {
  const { shared } = await share(REPLACED);
  const fragment = toFragment(shared);
  const whole = fromFragment(fragment);
  expect(whole).toEqual(shared);
  fc.assert(
    fc.property(fc.nat(fragment.length - 1), fc.constantFrom(..."Aa0-_%"), (at, character) => {
      expect(fromFragment(fragment.slice(0, at))).toBeUndefined();
      const changed = fromFragment(fragment.slice(0, at) + character + fragment.slice(at + 1));
      expect(changed ?? whole).toEqual(whole);
    }),
    { seed: 3, numRuns: 300 },
  );
  expect(await openShared("", source)).toBeNull();
  expect(await open({ ...shared, format: 2 })).toBeNull();
});

test("a link never ends in punctuation", () => {
  for (let changes = 0; changes < 500; changes += 1) {
    const fragment = toFragment({ changes });
    expect(fragment).toMatch(/[a-z\d]$/i);
    expect(fromFragment(fragment)).toEqual({ changes });
  }
});
