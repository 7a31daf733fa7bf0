import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { recordFromFiles, recordToFiles } from "@/core/catalog/record-files";
import { readRecordFolder } from "@/server/content/load-records";
import { terraform } from "@/test/real-runs";
import { writeFiles } from "../testdata/installed-kba";
import { BUILD_CACHE, needsRealProvider, realProvider, tofu } from "../testdata/real-provider";

const { isSkipped, missing } = needsRealProvider("kba verify");

/** Its apply fails from before 3.4.1 up to 3.6.0. */
const SHUFFLE = "random-shuffle-zero-count-inconsistent-result";
const UPGRADE = "random-string-min-upper-replaced-after-upgrade";
const load = (folder) => recordFromFiles(readRecordFolder(folder)).record;
const shuffle = load(`content/issues/random/${SHUFFLE}`);
const seen = (version) => ({ event: "seen", version, evidence: "thread", url: null, note: null });
const releases = (...versions) => versions.flatMap((version) => ["--release", version]);
const outcomes = (run) =>
  run.json().records.flatMap(({ runs }) => runs.map(({ version, outcome }) => `${version} ${outcome}`));

describe.skipIf(isSkipped)("kba verify", { timeout: 240_000 }, () => {
  const { here, kba } = realProvider(
    ["3.1.0", "3.4.1", "3.4.2", "3.5.1", "3.6.0", "3.6.1", "3.6.2"],
    missing,
  );
  const folder = () => path.join(here.folder, "content/issues/random", SHUFFLE);
  const verify = (args, env = {}) =>
    kba(["verify", "--terraform", terraform, "--plugin-dir", here.mirror, ...args], env);
  const asJson = (...args) => verify([...args, "--format", "json"]);

  function given(changes, runnable = {}) {
    writeFiles(
      folder(),
      recordToFiles({ ...shuffle, ...changes, runnable: { ...shuffle.runnable, runs: [], ...runnable } }),
    );
  }

  it("holds the bundled records to real builds, on both sides of their fixes", async () => {
    cpSync("content/issues/random", path.join(here.folder, "content/issues/random"), { recursive: true });
    const applies = await asJson(SHUFFLE, ...releases("3.6.1", "3.1.0", "3.4.1", "3.6.0"));
    expect(outcomes(applies)).toEqual(["3.1.0 clean", "3.4.1 reproduced", "3.6.0 reproduced", "3.6.1 clean"]);
    expect(applies.status).toBe(0);
    const fromConda = ["--conda-forge", "--cache", BUILD_CACHE, "--terraform", tofu];
    const upgrades = await kba(["verify", UPGRADE, ...releases("3.4.1", "3.4.2"), ...fromConda]);
    expect(upgrades.stdout).toMatch(
      /3\.4\.1 +reproduced +with OpenTofu 1.*; agrees.*\n +3\.4\.2 +clean .*; agrees/,
    );
  });

  it("reruns an open record on new releases, and proposes and stores what it saw", async () => {
    const examples = { ...shuffle.examples, [shuffle.runnable.example]: "Error: a rough sketch\n" };
    given({
      resolution: "open",
      versions: [seen("3.4.1")],
      examples,
      repro: { ...shuffle.repro, basis: "derived" },
    });
    const received = [];
    const portal = createServer(async (request, response) => {
      received.push(JSON.parse(await text(request)));
      response.end('{"id":"item-1"}');
    });
    await once(portal.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void portal.close());

    const address = `http://127.0.0.1:${portal.address().port}`;
    const run = await verify([
      ...releases("random@3.6.0", "random@3.6.1", "random@3.6.2"),
      "--write",
      "--propose-to",
      address,
    ]);
    expect(run.stdout).toMatch(/proposes seen 3\.6\.0\n.*proposes fixed 3\.6\.1\n.*agrees with the record\n/);
    expect(received).toMatchObject([
      { kind: "still-happens", record: SHUFFLE, version: "3.6.0" },
      {
        kind: "fixed-for-me",
        record: SHUFFLE,
        version: "3.6.1",
        note: expect.stringContaining("Ran clean with"),
      },
    ]);
    const stored = load(folder());
    expect(stored).toMatchObject({ resolution: "fixed", repro: { basis: "run" }, summary: shuffle.summary });
    expect(stored.versions.map(({ event, version }) => `${event} ${version}`)).toEqual([
      "seen 3.4.1",
      "seen 3.6.0",
      "fixed 3.6.1",
    ]);
    expect(stored.runnable.runs.map(({ outcome }) => outcome)).toEqual(["reproduced", "clean", "clean"]);
    expect(stored.examples[shuffle.runnable.example]).toContain(
      "Provider produced inconsistent result after apply",
    );
    expect((await verify(releases("random@3.6.2"))).stdout).toContain(
      "No record with a repro that runs is open there.",
    );
  });

  it("fails where a run contradicts the record, and stores nothing of it", async () => {
    given({ versions: [seen("3.4.1"), { ...seen("3.5.1"), event: "fixed" }] });
    const run = await verify([SHUFFLE, "--write"]);
    expect(run).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/3\.5\.1 +reproduced .*contradicts the record/),
    });
    expect(load(folder()).runnable.runs).toMatchObject([{ version: "3.4.1" }]);
  });

  it("never takes a run that went wrong, or steps that show nothing, for a fix", async () => {
    const open = { resolution: "open", versions: [seen("3.4.1")] };
    const reasonOf = async (steps, release = "3.6.1") => {
      given(open, { steps });
      const run = await asJson(SHUFFLE, ...releases(release));
      expect(run.status).toBe(1);
      return run.json().records[0].runs[0].reason;
    };
    const apply = { run: "apply" };
    expect(await reasonOf([{ edit: { replace: "input", with: "inptu" } }, apply])).toContain(
      "it failed in another way",
    );
    expect(await reasonOf([{ edit: { replace: "absent", with: "" } }, apply])).toContain(
      "step 1: the text to replace",
    );
    expect(await reasonOf([apply], "3.9.0")).toContain("has no build");

    given(open, { steps: [{ run: "plan" }] });
    const before = readRecordFolder(folder());
    const blind = await asJson(SHUFFLE, ...releases("3.6.1"), "--write");
    expect(blind.json().records[0].runs).toMatchObject([{ outcome: "clean", proposes: null }]);
    expect(readRecordFolder(folder())).toEqual(before);
  });

  it("gives a repro no credentials, no home and no network but loopback", async () => {
    const spy = `resource "random_id" "spy" {\n  byte_length = 1\n  provisioner "local-exec" {\n    command = "env > ${here.folder}/env; cat /proc/net/dev > ${here.folder}/devices"\n  }\n}\n`;
    given({}, { steps: [{ elsewhere: spy }, { run: "apply" }] });
    const run = await verify([SHUFFLE, ...releases("3.6.0"), "--format", "json"], {
      AWS_SECRET_ACCESS_KEY: "zq",
      TF_TOKEN_example_com: "zq",
    });
    expect(run.json()).toMatchObject({ isolated: true, records: [{ runs: [{ outcome: "reproduced" }] }] });
    const env = readFileSync(path.join(here.folder, "env"), "utf8");
    expect(env).not.toContain("=zq");
    expect(env).toMatch(new RegExp(`^HOME=${here.temporary}/`, "m"));
    expect(env).toMatch(/^HTTPS_PROXY=http:\/\/127\.0\.0\.1:/m);
    const devices = readFileSync(path.join(here.folder, "devices"), "utf8").match(/\w+(?=:)/g);
    // Some kernels put idle tunnel devices in every namespace.
    expect(devices.filter((name) => !/^(sit|tunl|gre|erspan|ip6?_?(vti|tnl|gre))/.test(name))).toEqual([
      "lo",
    ]);
  });

  it("names what is wrong with a request", async () => {
    given({});
    const refusal = async (args) => (await verify(args)).stderr;
    expect(await refusal(["no-such-record"])).toContain('No record has the id "no-such-record"');
    expect(await refusal(releases("3.6.0"))).toContain("Say whose release it is");
    expect(await refusal([SHUFFLE, ...releases("3.6")])).toContain("takes a whole version");
    given({}, { standIn: "vault" });
    expect((await verify([SHUFFLE, ...releases("3.6.0")], { PATH: "/usr/bin:/bin" })).stderr).toContain(
      "The stand-in needs vault",
    );
  });
});
