import { describe, expect, test } from "vitest";
import { actionsOf, caseFile, leaves, planFile, read } from "@/test/plan-fixtures";

const leavesOf = (text, address?) =>
  leaves(read(text).changes.find((change) => !address || change.address === address).attributes);
const block = (body) => `  # a_b.c will be updated in-place\n  ~ resource "a_b" "c" {\n${body}\n    }\n`;
const codes = (text) => read(text).warnings.map(({ code }) => code);

describe("values", () => {
  test.each([
    ['~ a = "x -> y" -> "z # forces replacement"', '~ a "x -> y" -> "z # forces replacement"'],
    ['~ a = "\\x1b\\u00e9\\"" -> null', '- a "\\u001bé\\"" -> null'],
    ["~ a = 9007199254740993 -> -1.5", "~ a <hidden> -> -1.5"],
    ['~ a = "1" # forces replacement -> (known after apply) # forces replacement', '~ a "1" -> <unknown> !'],
    ["~ a = (sensitive)", "~ a <sensitive> -> <sensitive>"],
    ["+ a = (write-only attribute)", "+ a null -> <sensitive>"],
    ["- a = [] -> null", "- a <empty> -> null"],
    ['~ a = "****" -> "xxxhiddenxxx"', "~ a <hidden> -> <hidden>"],
    ['~ a = <redacted> -> "b"', '~ a <hidden> -> "b"'],
    ['~ a = "arn:***" -> "arn:***"', "~ a <hidden> -> <hidden>"],
    ['~ a = "crn:v1... -> (known after apply)', "~ a <hidden> -> <unknown>"],
    ['~ a = "b" -> "c"   <-- this one', '~ a "b" -> "c"'],
    ["~ a = jsonencode({} -> [])", '~ a "{}" -> "[]"'],
    ["+ a (known after apply)", "+ a null -> <unknown>"],
  ])("%s", (line, leaf) => {
    expect(leavesOf(block(`      ${line}`))).toEqual([leaf]);
  });

  test("rebuilds both sides of a heredoc, whatever its text looks like", () => {
    const { changes } = read(planFile("heredoc", "plan.txt"));
    const input = (name) => changes.find(({ address }) => address === `terraform_data.${name}`).attributes[1];
    expect(input("yaml").before).toMatch(
      /^items:\n- kept\n- removed\n\+ literal plus\n[^]*\nEOT\n[^]*9 to destroy\.$/,
    );
    expect(input("yaml").after).toBe(input("yaml").before.replace("removed", "added"));
    expect([input("crlf").before, input("crlf").after]).toEqual(["a\r\nb", "a\nb"]);
    expect([input("newline").before, input("newline").after]).toEqual(["same", "same\n"]);
  });

  test("a reformatted document is a changed json node with no changed member", () => {
    const settings = read(caseFile("okta-881.txt")).changes[0].attributes[2];
    expect(settings).toMatchObject({ shape: "json", action: "change", cut: false });
    expect(settings.children.map(({ action }) => action)).toEqual(["same", "same", "same"]);
  });

  test("repeated blocks are one list, and lines are the paste's", () => {
    const list = read(caseFile("code-engine-variables.txt")).changes[0].attributes[2];
    expect(list).toMatchObject({ name: "run_env_variables", shape: "list" });
    expect(list.children.map(({ name, action, line }) => [name, action, line])).toEqual([
      [null, "remove", 7],
      [null, "remove", 12],
    ]);
  });

  test("a collection that becomes unknown carries the mark of a member", () => {
    const text = block(
      '      ~ a = [\n          - "x", # forces replacement\n        ] -> (known after apply)',
    );
    expect(read(text).changes[0].attributes[0].forces).toBe(true);
  });

  test("members that lost their markers go with their block", () => {
    expect(leavesOf('- rule {\nport = 80\ncidrs = [\n"a",\n]\n}')).toEqual([
      "- rule.port 80 -> null",
      '- rule.cidrs "a" -> null',
    ]);
  });
});

describe("headers", () => {
  test.each([
    ["is tainted, so it must be replaced", "-/+", { action: "replace", deliberate: "tainted" }],
    ["will be replaced, as requested", "-/+", { action: "replace", deliberate: "requested" }],
    ["must be replaced, but the existing object will not be destroyed", " +/.", { action: "replace" }],
    [
      "(deposed object 1a2b) will be removed from Terraform state, but will not be destroyed",
      " .",
      { action: "forget", deposed: "1a2b" },
    ],
    ["will be imported\n  # (config will be generated)", "   ", { action: "none", imported: true }],
    ["will be upd", "  ~", { action: "update" }],
  ])("%s", (sentence, marker, expected) => {
    const text = `  # module.m["x y"].a_b.c[0] ${sentence}\n${marker} resource "a_b" "c" {\n        id = "1"\n    }`;
    expect(read(text).changes).toMatchObject([
      { address: 'module.m["x y"].a_b.c[0]', type: "a_b", ...expected },
    ]);
  });

  test("Markdown is taken out of a header, and left in its keys", () => {
    expect(actionsOf(read('**# a_b.c["**`x`**"]** will be `destroyed`'))).toEqual([
      'delete a_b.c["**`x`**"]',
    ]);
  });

  test("actions, deferred changes and drift are not planned changes", () => {
    const { changes, drift, warnings } = read(
      [
        block("      ~ a = 1 -> 2").replace("will be updated in-place", "has been changed"),
        block("      ~ a = 1 -> 2").replace(
          "will be updated in-place",
          "was deferred\n  # (because of a reason)",
        ),
        '  # action.a_notify.n will be invoked\n    action "a_notify" "n" {\n        config {\n            a = 1\n        }\n    }',
      ].join("\n"),
    );
    expect([changes.length, drift.length, warnings.map(({ code }) => code)]).toEqual([0, 1, ["deferred"]]);
  });

  test("two different changes to one address both stay", () => {
    const ids = read(block("      ~ a = 1 -> 2") + block("      ~ a = 2 -> 3")).changes.map(({ id }) => id);
    expect(ids).toEqual(["a_b.c", "a_b.c (2)"]);
  });

  test("Atlantis's projects and Terragrunt's unnamed units keep their own changes", () => {
    const plan = `${block("      ~ a = 1 -> 2")}\nPlan: 0 to add, 1 to change, 0 to destroy.\n`;
    const atlantis = read(
      `### 1. dir: \`eu\` workspace: \`default\`\n${plan}### 2. dir: \`us\` workspace: \`default\`\n${plan}`,
    );
    expect(atlantis.changes.map(({ unit }) => unit)).toEqual(["eu", "us"]);
    expect(read(`Group 1\n- Module /live/eu\n- Module /live/us\n\n${plan}${plan}`).changes).toHaveLength(2);
  });
});

describe("fragments", () => {
  test.each([
    [caseFile("ibm-5849.txt"), null, "+ cluster_network null -> <unknown>"],
    [caseFile("ibm-1828.txt"), "replace", '- os_reference_code "CENTOS_7_64" -> null !'],
    [caseFile("ibm-519.txt"), "replace", '+ private_security_group_ids null -> "7730215" !'],
    ['Each run shows `~ zone = "a" -> "b"` again.', null, '~ zone "a" -> "b"'],
    ['* zone = "a" -> null', null, '- zone "a" -> null'],
  ])("%s", (text, action, leaf) => {
    expect(read(text).changes).toMatchObject([{ address: null, type: null, partial: true, action }]);
    expect(leavesOf(text)).toEqual([leaf]);
  });

  test.each(["# a_b.c must be replaced", '-/+ resource "a_b" "c" {', "-/+ a_b.c (new resource required)"])(
    "%s alone",
    (text) => {
      expect(read(text).changes).toMatchObject([{ address: "a_b.c", type: "a_b", action: "replace" }]);
    },
  );

  test("dots may hide opening and closing brackets", () => {
    const text = block(
      "...\n              ~ x = 1 -> 2\n            }\n      ~ y {\n          ~ z = 1 -> 2\n          ...\n      ~ last = 1 -> 2",
    );
    expect(read(text).changes).toMatchObject([{ partial: true }]);
    expect(leavesOf(text)).toEqual(["~ x 1 -> 2", "~ y.z 1 -> 2", "~ last 1 -> 2"]);
  });

  test.each([
    ["one line", (text) => text.replace(/\s+/g, " ")],
    ["a quoted string", (text) => `stdout: ${JSON.stringify(`\n${text}`)}`],
    ["numbered lines", (text) => text.replace(/^/gm, (_, offset) => `${offset} `)],
    ["a runner's own tag", (text) => text.replace(/^/gm, "deploy (eu) >> ")],
    ["escaped Markdown", (text) => text.replace(/[_~#]/g, "\\$&")],
    ["colours that lost their escape", (text) => text.replace(/ ([-~]) /g, " [33m$1[0m ")],
  ])("a plan as %s", (_, damage) => {
    const text = caseFile("atracker-replaced.txt");
    expect(actionsOf(read(damage(text)))).toEqual(actionsOf(read(text)));
    expect(read(damage(text)).changes.map(({ attributes }) => leaves(attributes))).toEqual(
      read(text).changes.map(({ attributes }) => leaves(attributes)),
    );
  });
});

describe("Terraform 0.11", () => {
  test("a whole plan", () => {
    const text = planFile("legacy-tf011", "plan.txt");
    expect(actionsOf(read(text))).toEqual([
      "create null_resource.new",
      "delete null_resource.old",
      "replace null_resource.a",
    ]);
    expect(leavesOf(text)).toEqual(['~ id "1403659322232713862" -> <unknown>', '~ triggers.v "1" -> "2" !']);
    expect(read(text).complete).toBe(true);
  });

  test("sets, maps and secrets", () => {
    const text = [
      "~ a_b.c",
      '    rule.123456.port: "80" => "0"',
      '    rule.123456.name: "a" => ""',
      '    rule.~99999.port: "" => "80"',
      '    tags.%:           "1" => "2"',
      '    tags.k8s.io/role: "" => "x"',
      "    password:         <sensitive> => <sensitive> (attribute changed)",
    ].join("\n");
    expect(leavesOf(text)).toEqual([
      '- rule.port "80" -> null',
      '- rule.name "a" -> null',
      '+ rule.port null -> "80"',
      '+ tags.k8s.io/role null -> "x"',
      "~ password <sensitive> -> <sensitive>",
    ]);
  });

  test("wrapped values are joined", () => {
    const [{ before, after }] = read(caseFile("oci-617.txt")).changes[0].attributes[0].children;
    expect(after).toBe(`${before}\n`);
  });

  test("an address in a Markdown list is no change", () => {
    expect(read("Affected resources in Terraform:\n\n- aws_instance.web\n- aws_vpc.main").changes).toEqual(
      [],
    );
  });
});

describe("completeness", () => {
  const text = planFile("moved", "plan.txt");

  test("a plan without its summary is cut off", () => {
    expect(codes(text.slice(0, text.indexOf("Plan:")))).toEqual(["cut-off"]);
  });

  test("a summary that disagrees says how", () => {
    expect(read(text.replace("Plan: 1 to add", "Plan: 4 to add"))).toMatchObject({
      complete: false,
      warnings: [
        { code: "summary-mismatch", message: expect.stringMatching(/says 4 to add.*shows 1 to add/) },
      ],
    });
  });

  test("a failed plan is incomplete although it has a summary", () => {
    expect(codes(planFile("aws-errored-partial-plan", "plan.txt"))).toEqual(["plan-failed"]);
  });

  test("an apply log has activities and no changes", () => {
    const { changes, activities } = read(caseFile("ibm-3639.txt"));
    expect([changes, activities.map(({ did }) => did)]).toEqual([[], ["delete", "create"]]);
  });
});
