import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { findProviderMirrors } from "@/scripts/system-programs.mjs";
import { realRuns, terraform, unshare } from "@/test/real-runs";
import { memoryStore } from "../testdata/schemas";
import { buildReader, type BuildOptions } from "./build-reader";
import { mirrorBuilds } from "../../terraform/mirror-builds";
import { syncHistory } from "./sync-history";

const source = "hashicorp/random";
let folder: string;
const inFolder = (name: string) => path.join(folder, name);

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "kba-"));
  mkdirSync(inFolder("tmp"));
  vi.stubEnv("TMPDIR", inFolder("tmp"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  const left = readdirSync(inFolder("tmp"));
  rmSync(folder, { recursive: true });
  expect(left).toEqual([]);
});

function script(body: string) {
  writeFileSync(inFolder("program"), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return inFolder("program");
}

it("finds a mirror's packed and unpacked builds", () => {
  const own = inFolder(`mirror/host.test/${source}`);
  mkdirSync(path.join(own, "3.5.1"), { recursive: true });
  for (const name of ["terraform-provider-random_3.6.0_linux_amd64.zip", "3.6.0.json", "index.json"])
    writeFileSync(path.join(own, name), "");
  expect([...mirrorBuilds(inFolder("mirror"), source).keys()]).toEqual(["3.5.1", "3.6.0"]);
  expect(() => mirrorBuilds(inFolder("mirror"), "acme/acme")).toThrow("has no build");
});

it("says when there is no program to run", async () => {
  await expect(buildReader(source, [], { program: inFolder("none") }).read("3.6.0")).rejects.toThrow(
    "cannot be run",
  );
  vi.stubEnv("PATH", folder);
  expect(() => buildReader(source, [], {})).toThrow("Neither terraform nor tofu");
});

it("passes on no secret, and ends the program and its child when stopped", async () => {
  vi.stubEnv("AWS_SECRET_ACCESS_KEY", "secret");
  // The child holds the output open, so the read settles only if it is ended too.
  const program = script(`env > "${folder}/env"; sleep 600 & touch "${folder}/started"; wait`);
  const stop = new AbortController();
  const reading = buildReader(source, [], { program }, stop.signal).read("3.6.0");
  await vi.waitUntil(() => existsSync(inFolder("started")), 30_000);
  stop.abort();
  await expect(reading).rejects.toThrow("aborted");
  expect(readFileSync(inFolder("env"), "utf8")).toContain("CHECKPOINT_DISABLE=1");
  expect(readFileSync(inFolder("env"), "utf8")).not.toContain("AWS_SECRET");
});

const mirrors = findProviderMirrors();
const { isSkipped, missing } = realRuns("real builds", { "provider builds": mirrors });

describe.skipIf(isSkipped)("real builds", () => {
  beforeEach(() => {
    expect(missing).toEqual([]);
    for (const mirror of mirrors ?? [])
      cpSync(mirror, inFolder("mirror"), { recursive: true, dereference: true });
  });

  async function sync(releases: string[], options: BuildOptions = {}) {
    const [store, program] = [memoryStore(), script(`exec unshare ${unshare} "${terraform}" "$@"`)];
    const result = await syncHistory(store, source, buildReader(source, releases, { program, ...options }));
    return { ...result, changes: store.changes() };
  }

  function installFrom(methods: string) {
    writeFileSync(inFolder("cli.tfrc"), `provider_installation {\n${methods}\n}\n`);
    vi.stubEnv("TF_CLI_CONFIG_FILE", inFolder("cli.tfrc"));
  }

  it("reads those of a mirror, and skips one that does not start", async () => {
    const [host = ""] = readdirSync(inFolder("mirror"));
    const [target = ""] = readdirSync(inFolder(`mirror/${host}/${source}/3.6.0`));
    const broken = inFolder(`mirror/${host}/${source}/3.5.0/${target}`);
    mkdirSync(broken, { recursive: true });
    writeFileSync(path.join(broken, "terraform-provider-random_v3.5.0"), "#!/bin/sh\nexit 1\n", {
      mode: 0o755,
    });
    expect(await sync([], { pluginDir: inFolder("mirror") })).toEqual({
      read: ["3.5.1", "3.6.0"],
      skipped: [{ release: "3.5.0", reason: expect.stringContaining("Failed to load plugin schemas") }],
      changes: ["random_bytes added 3.5.1..3.6.0"],
    });
  });

  it("installs as the CLI configuration says, and skips a release that has no build", async () => {
    const [host = ""] = readdirSync(inFolder("mirror"));
    // OpenTofu files the same provider under its own registry.
    if (!existsSync(inFolder("mirror/registry.opentofu.org")))
      cpSync(inFolder(`mirror/${host}`), inFolder("mirror/registry.opentofu.org"), { recursive: true });
    installFrom(`filesystem_mirror { path = "${inFolder("mirror")}" }`);
    expect(await sync(["3.4.0", "3.6.0"])).toMatchObject({
      read: ["3.6.0"],
      skipped: [{ release: "3.4.0" }],
    });
  });

  it("gives up at once where nothing can be downloaded", async () => {
    installFrom(`network_mirror { url = "https://127.0.0.1:1/" }`);
    await expect(sync(["3.5.1", "3.6.0"])).rejects.toThrow("127.0.0.1:1");
  });

  it("refuses a development override, which would stand in for every release", async () => {
    installFrom(`dev_overrides { "${source}" = "${folder}" }`);
    await expect(sync([], { pluginDir: inFolder("mirror") })).rejects.toThrow("dev_overrides");
  });
});
