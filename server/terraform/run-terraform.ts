import { onPath, runProgram, SetupError, type Environment, type ProgramRun } from "./run-program";

const TIME_LIMIT_MS = 15 * 60_000;

/** What it takes to find and download a provider. The provider inherits these, so it gets no other secret. */
const PASSED_ON =
  /^(PATH|HOME|USERPROFILE|APPDATA|SYSTEMROOT|XDG_\w+|(HTTPS?|NO|ALL)_PROXY|SSL_CERT_(FILE|DIR)|TF_CLI_CONFIG_FILE|TF_TOKEN_.+|TF_REGISTRY_\w+)$/i;

/** Every other release would fail in the same way. */
const UNREACHABLE =
  /could not connect to|discovery document|dial tcp|no such host|x509:|does not have a provider named|no space left/i;

/** Keeps Terraform from looking for a newer version of itself, and from advising on the next command. */
export const UNATTENDED = { CHECKPOINT_DISABLE: "1", TF_IN_AUTOMATION: "1" };

export function installedTerraform(): string {
  const program = onPath("terraform") ?? onPath("tofu");
  if (program) return program;
  throw new SetupError("Neither terraform nor tofu is on PATH. Install one, or name it with --terraform.");
}

function environment(folder: string): Environment {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name))),
    ...UNATTENDED,
    // Downloads, and a cache that the operator's configuration asks for, go when the folder does.
    TF_PLUGIN_CACHE_DIR: folder,
    TMPDIR: folder,
    TMP: folder,
  };
}

/** Runs Terraform or OpenTofu in a folder, without the user's credentials. */
export function runTerraform(
  program: string,
  args: string[],
  folder: string,
  signal?: AbortSignal,
): Promise<ProgramRun> {
  return runProgram(program, args, {
    cwd: folder,
    env: environment(folder),
    signal,
    timeLimitMs: TIME_LIMIT_MS,
  });
}

function flat(text: string): string {
  return text.replace(/[\s│╷╵]+/g, " ").trim();
}

/** The start of its first error, on one line. */
export function errorIn({ stderr }: ProgramRun): string {
  const error = flat(stderr).replace(/^.*?Error: /, "");
  return error.slice(0, 400) || "It failed and gave no reason.";
}

/** Why `init` did not install one release, or null if it did. It throws where no release would be installed. */
export function installFault(init: ProgramRun, source: string): string | null {
  const said = flat(`${init.stdout} ${init.stderr}`);
  if (/development overrides are in effect/i.test(said) && said.includes(`${source} in `))
    throw new SetupError(`The CLI configuration has dev_overrides for ${source}, which hide its releases.`);
  if (init.code === 0) return null;
  if (UNREACHABLE.test(flat(init.stderr))) throw new SetupError(errorIn(init));
  return errorIn(init);
}
