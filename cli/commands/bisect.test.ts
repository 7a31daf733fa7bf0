import { once } from "node:events";
import {
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { reportSchema } from "@/server/inbox/schemas";
import { terraform, unshare } from "@/test/real-runs";
import { writeFiles } from "../testdata/installed-kba";
import { needsRealProvider, realProvider, tofu } from "../testdata/real-provider";

const { isSkipped, missing } = needsRealProvider("kba bisect");

const UPGRADE_BUG = "random-string-min-upper-replaced-after-upgrade";
const pinned = (constraint) =>
  `terraform {\n  required_providers {\n    random = { source = "hashicorp/random", version = "${constraint}" }\n  }\n}\n`;
/** Made with 3.1.0, it is replaced by 3.4.1, updated by 3.4.2, and left alone from 3.4.3. */
const suffix = (name = "zqsuffix") =>
  `resource "random_string" "${name}" {\n  length    = 12\n  min_upper = 2\n  min_lower = 3\n}\n`;

describe.skipIf(isSkipped)("kba bisect", { timeout: 240_000 }, () => {
  const { here, start, kba, script, write } = realProvider(
    ["3.1.0", "3.4.1", "3.4.2", "3.4.3", "3.5.1", "3.6.1"],
    missing,
  );
  const at = (...names) => path.join(here.folder, ...names);

  /** Only `plan` and `apply` start the provider. */
  const isolated = (program = terraform) =>
    script(
      "tool",
      `case "$1" in plan|apply) exec unshare ${unshare} "${program}" "$@";; esac\nexec "${program}" "$@"`,
    );

  async function run(folder, ...args) {
    const wrapped = args[0] === "apply" ? ["unshare", unshare, terraform] : [terraform];
    const { status, stderr } = await start(wrapped[0], [...wrapped.slice(1), `-chdir=${folder}`, ...args]);
    expect(status, stderr).toBe(0);
  }

  async function applied(files, root = ".", ...flags) {
    write(files);
    await run(root, "init", `-plugin-dir=${here.mirror}`);
    await run(root, "apply", "-auto-approve", ...flags);
  }

  const bisect = (good, bad, ...flags) =>
    kba([
      "bisect",
      "random",
      "--good",
      good,
      "--bad",
      bad,
      "--plugin-dir",
      here.mirror,
      "--terraform",
      isolated(),
      ...flags,
    ]);

  function everyFile() {
    return readdirSync(here.folder, { recursive: true })
      .filter((name) => !name.includes("providers/"))
      .map((name) => [
        name,
        lstatSync(at(name)).mtimeMs,
        lstatSync(at(name)).isFile() && readFileSync(at(name), "utf8"),
      ]);
  }

  it("finds where a fault starts and, by either test, where it ends", async () => {
    await applied({ "main.tf": pinned("3.1.0") + suffix() });
    const before = everyFile();

    const start = await bisect("3.1.0", "3.4.2", "--format", "json");
    expect(start.stderr).toMatch(/^This runs up to 3 plans with your credentials/);
    expect(start.json()).toMatchObject({
      good: "3.1.0",
      bad: "3.4.1",
      events: [{ event: "seen", version: "3.4.1" }],
    });
    // The mirror lacks these, so the fault may have started in any of them.
    expect(start.json().untried).toEqual(expect.arrayContaining(["3.2.0", "3.4.0"]));

    const replaced = (await bisect("3.6.1", "3.4.1", "--test", "no-replacement", "--format", "json")).json();
    expect(replaced).toMatchObject({ good: "3.4.2", bad: "3.4.1", untried: [], types: ["random_string"] });
    expect(replaced.runs.slice(0, 2)).toEqual([
      { version: "3.6.1", outcome: "good", reason: "no changes" },
      { version: "3.4.1", outcome: "bad", reason: "replace random_string.zqsuffix" },
    ]);
    expect(replaced.records.map(({ id }) => id)).toContain(UPGRADE_BUG);
    expect(replaced.report).toContain("forces replacement");
    expect(JSON.stringify([replaced.report, replaced.submissions])).not.toContain("zq");
    expect(replaced.submissions.map((each) => reportSchema.parse(each))).toMatchObject([
      { kind: "still-happens", record: UPGRADE_BUG, version: "3.4.1" },
      { kind: "fixed-for-me", record: UPGRADE_BUG, version: "3.4.2" },
    ]);

    const empty = await bisect("3.6.1", "3.4.1");
    expect(empty.stdout).toContain("It ends in hashicorp/random 3.4.3. The release before that is 3.4.2.");
    expect(empty.status).toBe(0);
    expect(everyFile()).toEqual(before);
  });

  it("overrides every pin, and follows relative paths and links, without touching any of them", async () => {
    write({ "shared/versions.tf": pinned("= 3.1.0"), "live/prod/main.tf": "" });
    symlinkSync("../../shared/versions.tf", at("live/prod/versions.tf"));
    symlinkSync("../modules/outer", at("live/linked"));
    const inJson = {
      terraform: [{ required_providers: { rnd: { source: "hashicorp/random", version: "~> 3.1.0" } } }],
    };
    await applied(
      {
        "live/prod/main.tf": `variable "team" {}\nmodule "a" { source = "../linked" }\noutput "o" { value = [var.team, file("../../note.txt")] }\n`,
        "live/prod/prod.tfvars": 'team = "blue"\n',
        "note.txt": "hello",
        "modules/outer/main.tf": `${pinned("< 3.2.0")}module "b" { source = "../inner" }\n`,
        "modules/inner/versions.tf.json": JSON.stringify(inJson),
        "modules/inner/main.tf": suffix().replace("{", "{\n  provider = rnd"),
      },
      "live/prod",
      "-var-file=prod.tfvars",
    );
    const before = everyFile();
    const found = await bisect(
      "3.5.1",
      "3.4.1",
      "-C",
      "live/prod",
      "--var-file",
      "prod.tfvars",
      "--format",
      "json",
    );
    expect(found.status, found.stderr).toBe(0);
    expect(found.json()).toMatchObject({ good: "3.4.3", bad: "3.4.2" });
    expect(everyFile()).toEqual(before);
  });

  it("only reads a remote state, and keeps the workspace of a local one", async () => {
    await applied({ "main.tf": pinned("3.1.0") + suffix() });
    const state = readFileSync(at("terraform.tfstate"));
    rmSync(at("terraform.tfstate"));
    const requests = [];
    const backend = createServer((request, response) =>
      response.end(void requests.push(request.method) ?? state),
    );
    await once(backend.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void backend.close());
    const url = `http://127.0.0.1:${backend.address().port}/state`;
    write({ "backend.tf": 'terraform {\n  backend "http" {}\n}\n' });
    expect((await bisect("3.4.3", "3.4.1")).stderr).toContain("The state cannot be read");
    await run(
      ".",
      "init",
      `-backend-config=address=${url}`,
      `-backend-config=lock_address=${url}`,
      `-plugin-dir=${here.mirror}`,
    );
    requests.length = 0;
    expect((await bisect("3.4.3", "3.4.1", "--format", "json")).json()).toMatchObject({
      good: "3.4.3",
      bad: "3.4.2",
    });
    expect(new Set(requests)).toEqual(new Set(["GET"]));

    write({
      "other/main.tf": `${pinned("3.1.0")}${suffix()}output "name" { value = terraform.workspace }\n`,
    });
    await run("other", "workspace", "new", "staging");
    await applied({}, "other");
    expect((await bisect("3.4.3", "3.4.1", "-C", "other", "--format", "json")).json()).toMatchObject({
      bad: "3.4.2",
    });
  });

  it("judges one address, whatever else the plan holds", async () => {
    await applied({ "main.tf": pinned("3.1.0") + suffix() });
    write({ "more.tf": suffix("zqsuffix_two") });
    const whole = await bisect("3.4.3", "3.4.1");
    expect(whole).toMatchObject({ status: 1, stderr: expect.stringContaining("Both ends are bad") });
    const one = await bisect("3.4.3", "3.4.1", "--address", "random_string.zqsuffix", "--format", "json");
    expect(one.json()).toMatchObject({ good: "3.4.3", bad: "3.4.2" });
  });

  it("skips a release that does not start, and then gives a range", async () => {
    await applied({ "main.tf": pinned("3.1.0") + suffix() });
    const mirror = path.join(here.package, "damaged");
    cpSync(here.mirror, mirror, { recursive: true, dereference: true });
    const release = path.join(mirror, here.registry, "hashicorp/random/3.4.2");
    for (const file of readdirSync(release, { recursive: true }).filter((name) => name.includes("/")))
      writeFileSync(path.join(release, file), "#!/bin/sh\nexit 1\n");
    const { stdout, stderr } = await bisect("3.4.3", "3.4.1", "--plugin-dir", mirror);
    expect(stderr).toMatch(/3\.4\.2 +skipped +Failed to load plugin schemas/);
    expect(stdout).toContain(
      "It ends after hashicorp/random 3.4.1, and no later than 3.4.3. Not tried: 3.4.2.",
    );
  });

  it("names what is wrong with the ends, or with the request", async () => {
    await applied({ "main.tf": pinned("3.4.3") + suffix() });
    const refusal = async (running) => (await running).status === 1 && (await running).stderr;
    expect(await refusal(bisect("3.1.0", "3.6.1", "--test", "no-error"))).toMatch(
      /3\.1\.0 cannot be tried: .*newer provider version/,
    );
    expect(await refusal(bisect("3.5.1", "3.6.1"))).toContain("Both ends are good");
    expect(await refusal(bisect("3.4.3", "3.9.9"))).toContain("has no build of hashicorp/random 3.9.9");
    expect(await refusal(bisect("3.4.3", "3.6.1", "-C", "nowhere"))).toContain("holds no configuration");
    const other = kba(["bisect", "aws", "--good", "1.0.0", "--bad", "2.0.0", "--terraform", isolated()]);
    expect(await refusal(other)).toContain("It uses: hashicorp/random.");
  });

  it("finds an error, installing as the CLI configuration says, and proposes it to a portal", async () => {
    // The argument came with 3.2.0 or later; the mirror's first release with it is 3.4.1.
    write({ "main.tf": 'resource "random_string" "zqname" {\n  length  = 8\n  numeric = false\n}\n' });
    writeFiles(here.package, {
      "cli.tfrc": `provider_installation {\n  filesystem_mirror { path = "${here.mirror}" }\n}\n`,
    });
    const received = [];
    const portal = createServer(async (request, response) => {
      received.push([request.url, JSON.parse(await text(request))]);
      response.end('{"id":"item-1"}');
    });
    await once(portal.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void portal.close());
    const flags = [
      "--test",
      "no-error",
      "--format",
      "json",
      "--propose-to",
      `http://127.0.0.1:${portal.address().port}`,
    ];
    const found = await kba(
      [
        "bisect",
        "hashicorp/random",
        "--good",
        "3.4.2",
        "--bad",
        "3.1.0",
        "--terraform",
        isolated(),
        ...flags,
      ],
      {
        TF_CLI_CONFIG_FILE: path.join(here.package, "cli.tfrc"),
      },
    );
    expect(found.json()).toMatchObject({ good: "3.4.1", bad: "3.1.0" });
    expect(found.json().runs).toContainEqual({
      version: "3.4.0",
      outcome: "skipped",
      reason: expect.stringContaining("not installed"),
    });
    expect(received).toEqual([
      [
        "/api/v1/reports",
        { kind: "report", provider: "hashicorp/random", version: "3.1.0", text: found.json().report },
      ],
    ]);
    expect(found.json().report).not.toContain("zq");
  });

  it("works with OpenTofu, on an encrypted state and a mirror that Terraform made", async () => {
    const own = path.join(here.package, "own-mirror");
    const [, registry] = /\[(\S+)\/hashicorp/.exec(
      (write({ "main.tf": pinned("3.1.0") + suffix() }), await start(tofu, ["providers"])).stdout,
    );
    cpSync(path.join(here.mirror, here.registry), path.join(own, registry), { recursive: true });
    write({
      "encryption.tf": `terraform {\n  encryption {\n    key_provider "pbkdf2" "a" { passphrase = "sixteen characters or more" }\n    method "aes_gcm" "a" { keys = key_provider.pbkdf2.a }\n    state { method = method.aes_gcm.a }\n  }\n}\n`,
    });
    await start(tofu, ["init", `-plugin-dir=${own}`]);
    await start(isolated(tofu), ["apply", "-auto-approve"]);
    expect(readFileSync(at("terraform.tfstate"), "utf8")).toContain("encrypted_data");
    const found = await kba([
      "bisect",
      "random",
      "--good",
      "3.4.3",
      "--bad",
      "3.4.1",
      "--plugin-dir",
      here.mirror,
      "--terraform",
      isolated(tofu),
    ]);
    expect(found.stdout, found.stderr).toContain("It ends in hashicorp/random 3.4.3.");
    expect(found.stdout).toContain("- OpenTofu v1.");
  });

  it("leaves nothing behind when it is interrupted", async () => {
    await applied({ "main.tf": pinned("3.1.0") + suffix() });
    const before = everyFile();
    const marker = path.join(here.package, "planning");
    const stuck = script(
      "stuck",
      `[ "$1" = plan ] && { sleep 600 & touch "${marker}"; wait; }\nexec "${terraform}" "$@"`,
    );
    const running = bisect("3.4.3", "3.4.1", "--terraform", stuck);
    await vi.waitUntil(() => existsSync(marker), 120_000);
    running.child.kill("SIGINT");
    expect((await running).status).toBe(130);
    expect(everyFile()).toEqual(before);
  });
});
