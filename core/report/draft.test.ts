import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadGuides } from "@/server/content/load-guides";
import { loadRecords } from "@/server/content/load-records";
import { bundledCatalog, diagnosePaste } from "@/test/bundled-catalog";
import { bundledSource, draftOf } from "@/test/bundled-source";
import { caseFile, FIXTURES, planFile, read, scenariosWith } from "@/test/plan-fixtures";
import { nested, planned } from "@/test/plan-text";
import { PLANTINGS } from "./testdata/plantings";
import { redactExample, redactText } from "../editing/redact-example";
import { DIFFERENCES } from "../catalog/signature";
import { proposeSignatures } from "../match/propose";
import { quirksOf } from "../match/quirks";
import { respelling } from "../match/respelling";
import { matchSignature } from "../match/signature";
import { differsOnlyIn } from "../match/value-test";
import { withDisputed } from "./disputed-finding";

const fixture = (name) => readFileSync(`${FIXTURES}/drafts/${name}`, "utf8");
const textOf = async (paste) => (await draftOf(paste)).text;
/** All that the dialog would send, and what an editor would store. */
async function sentOf(paste) {
  const { text, providers, findings } = await draftOf(paste);
  const labels = findings.map(({ label }) => label);
  return JSON.stringify([text, providers, labels, await redactExample(paste, bundledSource)]);
}

describe("names go", () => {
  test.each(readdirSync(`${FIXTURES}/drafts`))("%s", async (name) => {
    expect(await sentOf(fixture(name))).not.toMatch(
      /zq|margaret|okafor|globex|initech|payroll|jsmith|dbprod|horse|staple|hunter|staff|4471|quoted words|4 8 1 5|[#$%^&]{2}(?!#| )|acme[-_.](prod|secret|com)/i,
    );
  });

  const PEOPLE_AND_PROJECTS = [
    "margaret",
    "Okafor",
    "phoenix",
    "Apollo",
    "payroll",
    "grace",
    "Mason",
    "Ares",
  ];
  const names = fc.oneof(
    fc.stringMatching(
      /^(zq[a-z]{3,8}|Zq[a-z]{4}(Q[a-z]{3})?|ZQ[A-Z]{2,5}|zq[a-z]{2}\d{1,4}|zqé[а-я]{3}|zq[a-z]{2}_qz[a-z]{2})$/,
    ),
    fc.constantFrom(...PEOPLE_AND_PROJECTS),
    fc.integer({ min: 20_000, max: 999_999_999 }).map((number) => `n${number}`),
  );

  test.each(Object.entries(PLANTINGS))("wherever they are planted: %s", async (_, plant) => {
    await fc.assert(
      fc.asyncProperty(names, async (name) => {
        const sent = (await sentOf(plant(name))).toLowerCase();
        for (const word of name
          .toLowerCase()
          .replace(/^n(?=\d)/, "")
          .split("_"))
          expect(sent).not.toMatch(new RegExp(/^zq|^qz|\d/.test(word) ? word : `(?<![a-z])${word}(?![a-z])`));
      }),
      { seed: 3, numRuns: 8 },
    );
  });

  test("a message's word goes where it is a value, is quoted, or follows a label", async () => {
    const plan = planned("acme_user.main", "update", '  name = "operator"', "~ size = 3 -> 4");
    const error = `Error: user operator is not in "public cloud": login=viewer password: correct token=source\n`;
    expect(await textOf(plan + error)).toMatch(
      /Error: user word\d\d is not in "word\d\d word\d\d": login=word\d\d password: word\d\d token=word\d\d\n/,
    );
  });

  test("from text that no reader knows", async () => {
    expect(await redactText("ask margaret\nabout the subnet", bundledSource)).toBe(
      "ask word01\nabout the subnet",
    );
  });

  test.each(["plan.txt", "plan.json"])(
    "no sensitive value of any %s is in the report or the draft",
    async (file) => {
      for (const paste of scenariosWith(file).map((scenario) => planFile(scenario, file)))
        expect((await textOf(paste)) + JSON.stringify(diagnosePaste(paste))).not.toContain("CANARY");
    },
  );

  test("the catalog is asked for the same parts whatever the names are", async () => {
    async function partsFor(name) {
      const parts = new Set();
      const part = (wanted) => (parts.add(wanted), bundledSource.part(wanted));
      await draftOf(PLANTINGS.values(name) + PLANTINGS.errors(name), { ...bundledSource, part });
      return parts;
    }
    expect(await partsFor("zqone")).toEqual(await partsFor("Margaret"));
  });
});

describe("evidence stays", () => {
  test("equal values stay equal, and numbers keep their order", async () => {
    const paste = planned(
      "acme_db.payroll",
      "replace",
      '- key = "k-77" -> null # forces replacement',
      '+ key_id = "k-77"',
      "~ size = 900 -> 20",
    );
    const [change] = read(await textOf(paste)).changes;
    expect(change).toMatchObject({ type: "acme_db", action: "replace" });
    const [key, keyId, size] = change.attributes;
    expect(key).toMatchObject({ name: "key", before: keyId.after, after: null, forces: true });
    expect(key.before).toMatch(/^word\d\d-\d{4}$/);
    expect(size.before).toBeGreaterThan(size.after);
    expect(size.after).toBeGreaterThan(1000);
  });

  const quirks = quirksOf(bundledCatalog.patterns);
  function traitsOf(paste) {
    const node = read(paste).changes[0].attributes[0];
    const spelling = node.shape === "value" && respelling(node.before, node.after, quirks);
    return [...DIFFERENCES.filter((difference) => differsOnlyIn(difference, node)), spelling];
  }

  test.each([
    ["Zq-North", "zq-north"],
    ["zqNorthWest", "zqnorthWest"],
    ["app.zq.com.", "app.zq.com"],
    ["zones/zq", "zq"],
    ["arn:aws:kms:eu-west-1:111122223333:key/zqkey", "zqkey"],
    ["projects/481516/topics/zq", "projects/zqproject/topics/zq"],
    ["zqprod", "zq"],
    ["zqnorth", "north"],
    ["zq a", "zq  a "],
    ["ZqManager", "Zq Manager"],
    ["zq ".repeat(900), "zq ".repeat(900).trim()],
    ["zqa,zqb,zqc", "zqc,zqa,zqb"],
    ['{"zqa":[2,true],"zqb":"x"}', '{ "zqb": "x", "zqa": [2, true] }'],
    ['{"zqa":2}', '{"zqa":3}'],
    ["ZQ_ROBIN", "ZqRobin"],
    ["\\052.zq.com", "*.zq.com"],
    ["7200s", "2h"],
    ["1024Mi", "1Gi"],
    ["5.7.38", "5.7"],
    ["10.9.8.7/32", "10.9.8.7"],
    ["2031-05-06T07:08:09Z", "2031-05-06T09:08:09+02:00"],
    ["zqnorth", "zqsouth"],
  ])("how two values differ (%#)", async (before, after) => {
    const paste = planned(
      "acme_db.main",
      "update",
      `~ zone = ${JSON.stringify(before)} -> ${JSON.stringify(after)}`,
    );
    const text = await textOf(paste);
    expect(text).not.toMatch(/zq|481516|7200|2031/i);
    expect(traitsOf(text)).toEqual(traitsOf(paste));
  });

  test.each([
    [['- "zqa",', '  "zqb",', '+ "zqa",'], "order"],
    [['- "ZqA",', '+ "zqa",'], "case"],
    [['- "60s",', '+ "1m",'], "form"],
  ])("how the members %j of a list differ", async (members, difference) => {
    const paste = planned("acme_db.main", "update", nested("~ zones = [", ...members));
    expect(traitsOf(await textOf(paste))).toEqual(traitsOf(paste));
    if (difference !== "order") expect(traitsOf(paste)).toContain(difference);
  });

  test("an error keeps its words, with the quoted line apart from them", async () => {
    expect(await textOf(fixture("to-record-error.txt"))).toContain(
      `cannot unmarshal number into Go struct field Gateway.bgp_asn of type string

  with ibm_dl_gateway.word01,
  on main.tf line 1, in resource "ibm_dl_gateway" "word01":
   1: resource "ibm_dl_gateway" "word01" {`,
    );
  });

  test("a failed apply keeps the plan of the resource that failed, and of no other new one", async () => {
    const text = await textOf(
      [
        planned("aws_sqs_queue.jobs", "create", "+ delay_seconds = 5"),
        planned("aws_sns_topic.receipts", "create", "+ tags = (known after apply)"),
        "Error: creating SNS Topic: InvalidParameter\n\n  with aws_sns_topic.receipts,",
      ].join("\n"),
    );
    expect(text).toMatch(/resource "aws_sns_topic".*\n.*\+ tags = \(known after apply\)/);
    expect(text).not.toContain("delay_seconds");
  });

  test("a signature proposed from a redacted key fits any key", async () => {
    const paste = planned("acme_db.main", "update", nested("~ tags = {", '~ "zq.team" = "Zq" -> "zq"'));
    const [best] = proposeSignatures(read(await redactExample(await textOf(paste), bundledSource)));
    expect(best).toMatchObject({ attribute: "tags", when: { change: { has: { path: "tags.*.*" } } } });
    expect(
      matchSignature({ ...best, distinctive: false }, { resourceTypes: ["acme_db"] }, read(paste)),
    ).toHaveLength(1);
  });

  const alarmsOf = (paste) =>
    new Set(
      diagnosePaste(paste)
        .findings.filter(({ confidence }) => confidence !== "low")
        .map((each) => `${each.kind} ${each.issue?.id ?? each.guide?.id ?? each.pattern}`),
    );
  const examplesOf = (owners) =>
    owners.flatMap(({ id, examples, signatures }) =>
      [...new Set(signatures.flatMap(({ matches }) => matches))].map((name) => [
        `${id}/${name}`,
        examples[name],
      ]),
    );

  test.each([
    ["records", () => examplesOf(loadRecords(bundledCatalog.providers, "content"))],
    ["guides", () => examplesOf(loadGuides("content"))],
    ["patterns", () => bundledCatalog.patterns.map(({ id, example }) => [id, example])],
  ])(
    "a draft diagnoses as its paste does, for the matching examples of all %s",
    { timeout: 600_000 },
    async (_, examples) => {
      const differing = [];
      for (const [name, paste] of examples()) {
        const [wanted, got] = [alarmsOf(paste), alarmsOf(await textOf(paste))].map((alarms) =>
          [...alarms].sort(),
        );
        if (wanted.join() !== got.join()) differing.push({ name, wanted, got });
      }
      expect(differing).toEqual([]);
    },
  );
});

describe("the subject", () => {
  test.each([
    ["wrong-provider.txt", "okta/okta", "4.11.0", "`okta_app_oauth` is replaced"],
    ["wrong-provider-2.txt", "hashicorp/google", null, "`google_sql_database` is replaced"],
    ["destroy-only.txt", "hashicorp/aws", null, "`aws_route53_record` is destroyed"],
    ["marked-crash.txt", "hashicorp/aws", "5.1.0", "A resource crashes"],
  ])("of %s is filed under %s", async (name, source, version, title) => {
    const { provider, text } = await draftOf(fixture(name));
    expect(provider).toMatchObject({ source, version });
    expect(text).toContain(`# ${title}`);
  });

  test("is under no provider where the resource's is not known", async () => {
    const paste = `+ provider registry.terraform.io/hashicorp/aws v5.70.0\n${fixture("leak-plan-list-of-maps.txt")}`;
    expect((await draftOf(paste)).provider).toBeNull();
  });

  test("names the finding that is wrong, through edits and changes of mind", async () => {
    const { text, disputed } = await draftOf(caseFile("atracker-replaced.txt"));
    expect(disputed).toBe("Known issue `ibm-atracker-target-region-replaced`");
    expect(withDisputed(withDisputed(text, "Another"), disputed)).toContain(
      `wrong\n\n${disputed}\n\n### Expected`,
    );
    expect(withDisputed(withDisputed(text, disputed), null)).toBe(text);
    expect(withDisputed("My own words", disputed)).toMatch(/^My own words\n\n### .*\n\nKnown issue/);
  });
});

test("a draft of a huge paste fits in a report", async () => {
  const tags = Array.from({ length: 400 }, (_, at) => `+ "zq${at}" = "${"projects/zq".repeat(100)}"`);
  const paste = Array.from({ length: 10 }, (_, at) =>
    planned(`acme_db.n${at}`, "update", nested("~ tags = {", ...tags)),
  );
  expect((await textOf(paste.join("\n"))).length).toBeLessThan(60_000);
});
